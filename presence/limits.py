"""Every limit, defined once."""

MINUTE = 60.0
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Characters kept of each text field. Longer text is cut, never refused.
ID_CHARS = 200
NAME_CHARS = 80
ROLE_CHARS = 60
SOURCE_CHARS = 40
TASK_CHARS = 300
DETAIL_CHARS = 500
REPLY_CHARS = 1000
LABEL_CHARS = 120

REQUEST_BODY_BYTES = 256 * 1024
HTTP_BODY_BYTES = 2 * 1024 * 1024
BATCH_REPORTS = 1000
REQUESTS_PER_SECOND = 20_000
AGENTS = 10_000
DEPARTED_AGENTS = 5000
JSON_DEPTH = 32
HEADER_BYTES = 32 * 1024
# Open at once on one hub, and as streams for one token.
CONNECTIONS = 2000
STREAMS = 200
# Of one token's bodies that have only partly arrived.
UPLOADING_BYTES = 16 * HTTP_BODY_BYTES
# How long a peer may take to send its headers, to send its body, and to make room for ours.
HEADER_SECONDS = 10.0
UPLOAD_SECONDS = 15.0
STALLED_SECONDS = 30.0

# A report with no send time is trusted only this far from the hub's clock.
CLOCK_AHEAD = 5 * MINUTE
CLOCK_BEHIND = DAY
# Less than this between a batch's send time and its arrival is transit, not skew.
CLOCK_TOLERANCE = 2.0
# A time further back than this is taken for a clock that has since been set.
LONGEST_WAIT = 30 * DAY

# A process's start is worked out from the boot time, which wobbles as the clock is set.
START_TIME_SLACK = 2.0

# For agents that have no process to watch.
SILENT_AFTER = 5 * MINUTE
LEAVES_AFTER = HOUR
# A machine that has gone to sleep is noticed within twice this.
PING_SECONDS = 15.0
# A relay's machine is out of contact once it has been away this long: more than its back-off.
CONTACT_GRACE = 7.0
LEAVES_WHEN_LOST = DAY

ALERT_DELAY = 1.5
# How long hooks and a CLI's status file may disagree before the file is believed.
# Under `ALERT_DELAY`, so that what the file takes back has raised no alert.
GRACE = 1.0
# How long a finished subagent stays, and how long its parent may take to wake.
SUBAGENT_LINGERS = 5.0

# Open rooms, and closed ones and lines to single agents that are kept.
ROOMS = 200
ENDED_ROOMS = 200
MEMBERS = 100
SLICES = 200
HANDLE_CHARS = 64
# Longer messages and missions are refused, never cut.
MESSAGE_CHARS = 16_000
MISSION_CHARS = 4000
ROOM_MESSAGES = 20_000
PAGE_MESSAGES = 500
# The last lines that travel with a room's record.
RECENT_MESSAGES = 8
RECENT_CHARS = 160
PREVIEW_CHARS = 80
# Under the 10,000 characters that Claude Code takes from a hook.
DELIVERY_CHARS = 8000
# The longest that a sender, and one who answers, waits for a relay's receipt.
DELIVERY_WAIT = 2.0
ANSWER_WAIT = 8.0

# Wake-ups stop at this many acknowledgements in a row, or past this many messages in the window.
ACKNOWLEDGEMENTS = 4
WAKINGS = 120
WAKING_WINDOW = 10 * MINUTE
TURN_SECONDS = 2 * MINUTE

DESKS_PER_POD = 4
PODS_PER_WING = 12

# A look is `outline + OUTLINES * variant`; `sprites` draws each outline with its own silhouette.
OUTLINES = 96
VARIANTS = 128
