"""The user's settings file: `settings.toml` in our folder."""

import tomllib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from presence.errors import InvalidInput
from relay.home import Home
from swarm.settings import MaxSettings, ProjectSettings, SwarmSettings, Url

LEAST_UI_SCALE, MOST_UI_SCALE = 0.5, 4


class ViewSettings(Struct, frozen=True, forbid_unknown_fields=True):
    map: str | None = None
    reduced_motion: bool = False
    ui_scale: Annotated[float, Meta(ge=LEAST_UI_SCALE, le=MOST_UI_SCALE)] = 1.0


class AlertSettings(Struct, frozen=True, forbid_unknown_fields=True):
    sound: bool = True
    desktop: bool = True
    webhook: Url | None = None
    webhook_after_seconds: Annotated[float, Meta(ge=0)] = 300
    webhook_style: Literal["ntfy", "slack"] | None = None


class HubSettings(Struct, frozen=True, forbid_unknown_fields=True):
    port: Annotated[int, Meta(ge=0, le=65535)] = 7420
    trail_days: Annotated[float, Meta(gt=0, le=3650)] = 7
    trail_megabytes: Annotated[int, Meta(ge=1)] = 512


class RoomSettings(Struct, frozen=True, forbid_unknown_fields=True):
    kanban: bool = True


class VoiceSettings(Struct, frozen=True, forbid_unknown_fields=True):
    model: Annotated[str, Meta(min_length=1)] = "openai/whisper-base.en"
    voice: Annotated[str, Meta(min_length=1)] = "en_US-john-medium"
    speak: bool = True
    microphone: str | None = None
    pause_seconds: Annotated[float, Meta(ge=0.4, le=5)] = 1.15


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    view: ViewSettings = ViewSettings()
    alerts: AlertSettings = AlertSettings()
    hub: HubSettings = HubSettings()
    voice: VoiceSettings = VoiceSettings()
    rooms: RoomSettings = RoomSettings()
    swarm: SwarmSettings = SwarmSettings()
    projects: dict[str, ProjectSettings] = {}
    max: MaxSettings = MaxSettings()


def load_settings(home: Home) -> Settings:
    try:
        return msgspec.convert(tomllib.loads(home.settings.read_text("utf-8-sig")), Settings)
    except FileNotFoundError:
        return Settings()
    except UnicodeDecodeError as error:
        raise InvalidInput(f"{home.settings} is not UTF-8. Save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise InvalidInput(f"{home.settings}: {error}") from error
