"""The rules: types, limits and reducers. No I/O, no clock."""
