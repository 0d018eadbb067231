"""Speech for Max: from a microphone or a recording to a sentence, and from his reply to sound.

`sound`, `downloads`, `conversion`, `whisper`, `devices` and `speaker` need the `voice` extra.
The other modules hold the rules, and import nothing that the base install lacks.
"""
