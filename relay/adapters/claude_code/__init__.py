"""Claude Code: its hooks, its status files and its transcripts."""

from relay.adapters.adapter import Adapter
from relay.adapters.claude_code.hooks import SOURCE, translate
from relay.adapters.claude_code.status_file import read_status, status_folder
from relay.adapters.claude_code.transcript import TranscriptReader

ADAPTER = Adapter(
    source=SOURCE,
    translate=translate,
    status_folder=status_folder,
    read_status=read_status,
    transcript_reader=TranscriptReader,
)
