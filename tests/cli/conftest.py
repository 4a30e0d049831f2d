from tests.runs.conftest import bare, in_empty_folder, server

__all__ = ["bare", "in_empty_folder", "server"]
