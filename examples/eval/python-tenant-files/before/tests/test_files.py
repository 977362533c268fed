import unittest

from portal.files import download_path


class DownloadPath(unittest.TestCase):
    def test_other_tenants_are_out_of_reach(self):
        with self.assertRaises(PermissionError):
            download_path("/files", "acme", "../globex/plan.pdf")
