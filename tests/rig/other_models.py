"""A scripted model that speaks OpenAI's Responses and Chat Completions, and Gemini's API.

Usage: other_models.py SCRIPTS PORT LOG

SCRIPTS maps a name to steps. The newest prompt that holds `do:name` picks the script, and the
number of tool results since picks the step. A step is `[tool, arguments]`, an HTTP status to fail
with, or "hang". Past its end the model says "All finished."
"""

import json
import re
import sys
import time
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

THINKS_SECONDS = 0.5
REPLY = "All finished."


def history(body):
    """Whether each input is a tool's result, and its text."""
    for item in body.get("input", []) + body.get("messages", []):
        if item.get("role") == "tool" or item.get("type", "").endswith("_output"):
            yield True, ""
        elif item.get("role") == "user" or item.get("type") == "agent_message":
            yield False, json.dumps(item)
    for item in body.get("contents", []):
        for part in item["parts"] if item.get("role") == "user" else []:
            yield "functionResponse" in part, part.get("text", "")


def next_step(body, scripts):
    # Side jobs, such as naming the session, offer no tools or ask for structured output.
    if "format" in body.get("text", {}) or not (body.get("tools") or "input" in body):
        return None
    script, done = [], 0
    for is_result, text in history(body):
        if is_result:
            done += 1
        elif names := re.findall(r"do:(\w+)", text):
            script, done = scripts.get(names[-1], []), 0
    return script[done] if done < len(script) else None


def responses(tool, id_):
    if not tool:
        content = [{"type": "output_text", "text": REPLY}]
        item = {"type": "message", "role": "assistant", "id": f"msg_{id_}", "content": content}
    else:
        item = {"type": "custom_tool_call", "call_id": id_, "name": tool[0], "input": tool[1]}
    usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
    return [
        {"type": "response.created", "response": {"id": id_}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": id_, "usage": usage}},
    ]


def chat(tool, id_):
    delta = {"role": "assistant", "content": REPLY}
    if tool:
        function = {"name": tool[0], "arguments": json.dumps(tool[1])}
        call = {"index": 0, "id": f"call_{id_}", "type": "function", "function": function}
        delta = {"role": "assistant", "tool_calls": [call]}
    head = {"id": id_, "object": "chat.completion.chunk", "created": 1, "model": "mock-1"}
    end = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if tool else "stop"}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    return [
        {**head, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        {**head, "choices": [end], "usage": usage},
        "[DONE]",
    ]


def gemini(tool, _):
    part = {"functionCall": {"name": tool[0], "args": tool[1]}} if tool else {"text": REPLY}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110}
    return [{"candidates": [candidate], "usageMetadata": usage}]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(404, "{}")

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.log.open("a") as log:
            log.write(json.dumps(body) + "\n")
        step = next_step(body, self.server.scripts)
        time.sleep(600 if step == "hang" else THINKS_SECONDS)
        if isinstance(step, int):
            error = {"code": step, "type": "mock_error", "message": "scripted failure"}
            return self.reply(step, json.dumps({"error": error}))
        wire = responses if "input" in body else chat if "messages" in body else gemini
        events = wire(step, uuid.uuid4().hex[:12])
        if wire is gemini and "stream" not in self.path:
            return self.reply(200, json.dumps(events[0]))
        lines = (event if isinstance(event, str) else json.dumps(event) for event in events)
        return self.reply(200, "".join(f"data: {line}\n\n" for line in lines), "text/event-stream")

    def reply(self, status, text, kind="application/json"):
        with suppress(ConnectionError):  # The client hangs up when its user interrupts.
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(text.encode())))
            self.end_headers()
            self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    scripts, port, log = sys.argv[1:]
    server = ThreadingHTTPServer(("127.0.0.1", int(port)), Handler)
    server.scripts, server.log = json.loads(Path(scripts).read_text()), Path(log)
    print("listening", flush=True)
    server.serve_forever()
