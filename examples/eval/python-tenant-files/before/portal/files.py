import os


def download_path(root, tenant, name):
    """Where a tenant's file lies. The tenant comes from the session, and the name from the URL."""
    if "/" in name or name in ("", ".", ".."):
        raise PermissionError(name)
    return os.path.join(root, tenant, name)
