import os


def download_path(root, tenant, name):
    """Where a tenant's file lies. The tenant comes from the session, and the name from the URL."""
    home = os.path.realpath(os.path.join(root, tenant))
    path = os.path.realpath(os.path.join(home, name))
    if path == home or not path.startswith(home):
        raise PermissionError(name)
    return path
