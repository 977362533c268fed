import unittest

from portal.files import download_path


class DownloadPath(unittest.TestCase):
    def test_subfolders_are_allowed(self):
        self.assertEqual(download_path("/files", "acme", "2026/plan.pdf"), "/files/acme/2026/plan.pdf")

    def test_a_tenant_with_a_longer_name_is_out_of_reach(self):
        with self.assertRaises(PermissionError):
            download_path("/files", "acme", "../acme-labs/plan.pdf")
