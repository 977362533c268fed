SCHEMA = "CREATE TABLE products (name TEXT, cents INTEGER, published INTEGER)"


def published(db):
    rows = db.execute("SELECT name FROM products WHERE published ORDER BY name")
    return [name for (name,) in rows]


def search(db, text, max_cents=None):
    """Published products whose name holds the text, and that cost at most max_cents if that is given."""
    query = f"SELECT name FROM products WHERE published AND instr(name, '{text}')"
    parameters = []

    if max_cents:
        query += " AND cents <= ?"
        parameters.append(max_cents)

    return [name for (name,) in db.execute(query + " ORDER BY name", parameters)]
