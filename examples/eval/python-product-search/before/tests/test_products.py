import sqlite3
import unittest

from shop import products


class Published(unittest.TestCase):
    def test_drafts_are_left_out(self):
        db = sqlite3.connect(":memory:")
        db.execute(products.SCHEMA)
        db.execute("INSERT INTO products VALUES ('mug', 900, 1), ('draft', 100, 0)")
        self.assertEqual(products.published(db), ["mug"])
