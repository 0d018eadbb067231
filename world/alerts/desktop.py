"""A desktop notification. Agents' text travels as data: never as markup, script or an option."""

import contextlib
import html
import os
import subprocess
import sys

_TIMEOUT = 10
_APPLESCRIPT = """on run argv
display notification (item 2 of argv) with title (item 1 of argv)
end run"""
# A toast needs a registered sender; PowerShell's own is on every machine.
_POWERSHELL = r"""
$m = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications,
  ContentType = WindowsRuntime]
$x = $m::GetTemplateContent('ToastText02')
$t = $x.GetElementsByTagName('text')
[void]$t.Item(0).AppendChild($x.CreateTextNode($env:AGENTFLOOR_ALERT_TITLE))
[void]$t.Item(1).AppendChild($x.CreateTextNode($env:AGENTFLOOR_ALERT_BODY))
$id = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe'
$m::CreateToastNotifier($id).Show([Windows.UI.Notifications.ToastNotification]::new($x))
""".replace(",\n ", ",")


def command(title: str, body: str, platform: str) -> tuple[list[str], dict[str, str]]:
    """The arguments to run, and the variables to add to their environment."""
    if platform == "darwin":
        return ["osascript", "-e", _APPLESCRIPT, "--", title, body], {}
    if platform == "win32":
        texts = {"AGENTFLOOR_ALERT_TITLE": title, "AGENTFLOOR_ALERT_BODY": body}
        return ["powershell", "-NoProfile", "-NonInteractive", "-Command", _POWERSHELL], texts
    # notify-send reads backslash escapes in the body, and the desktop reads it as markup.
    literal = html.escape(body, quote=False).replace("\\", "\\\\")
    return ["notify-send", "--app-name=agentfloor", "--", title, literal], {}


def notify(title: str, body: str) -> None:
    """Returns once it is handed over. A desktop that cannot show it is no error."""
    arguments, variables = command(title, body, sys.platform)
    with contextlib.suppress(OSError, UnicodeEncodeError, subprocess.TimeoutExpired):
        subprocess.run(
            arguments,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
