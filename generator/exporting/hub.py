"""Uploads a finished export to the Hugging Face Hub."""

from collections.abc import Sequence
from pathlib import Path

from huggingface_hub import CommitOperationAdd, HfApi, get_token
from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

from generator.errors import InputError, RectalkError, RunError


def require_pushable(name: str) -> None:
    """What can be known without asking the Hub."""
    try:
        validate_repo_id(name)
    except ValueError as error:
        raise InputError(f"push_to is not a dataset's name. {error}", "Write it as OWNER/NAME.") from None
    if not get_token():
        raise InputError("push_to needs a Hugging Face token.", "Run `hf auth login`, or set HF_TOKEN.")


def push(folder: Path, files: Sequence[str], name: str, private: bool) -> str:
    """One commit of the export's own files, and of nothing else in the folder. Returns the address."""
    hub = HfApi()
    try:
        repo = hub.create_repo(name, repo_type="dataset", private=private, exist_ok=True)
        # `private` applies only to a repository that did not exist.
        if private and not hub.dataset_info(repo.repo_id).private:
            raise InputError(
                f"{repo.repo_id} exists and is public, so nothing was uploaded. The export is in {folder}.",
                "Add private=false to publish it there, or choose another push_to.",
            )
        additions = [CommitOperationAdd(file, folder / file) for file in files]
        hub.create_commit(repo.repo_id, additions, commit_message="Export from rectalk", repo_type="dataset")
    except RectalkError:
        raise
    except Exception as error:  # The client's errors share no base class with those of its HTTP library.
        raise RunError(
            f"The export is in {folder}, but the upload to {name} failed: {error}",
            "Check the connection and that your token may write there, then run the same command.",
        ) from None
    return str(repo)
