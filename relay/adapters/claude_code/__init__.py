"""Claude Code: its hooks, its status files, its transcripts and its inbox."""

from relay.adapters.adapter import Adapter, StatusFiles
from relay.adapters.claude_code.hooks import SOURCE, translate
from relay.adapters.claude_code.plugin import INSTALLER
from relay.adapters.claude_code.replies import reply, send
from relay.adapters.claude_code.status_file import read_status, status_folder
from relay.adapters.claude_code.transcript import TranscriptReader
from relay.routes import Route

ADAPTER = Adapter(
    source=SOURCE,
    installer=INSTALLER,
    translate=translate,
    transcript_reader=TranscriptReader,
    status_files=StatusFiles(status_folder, read_status),
    reply=reply,
    route=Route(send, may_drop=True),
)
