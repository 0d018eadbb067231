// Shows this session in the agentfloor office. To remove it: agentfloor hooks uninstall opencode
import { spawn } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { createServer } from "node:net"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"

const COMMANDS = {} // agentfloor
const ASKED = ["permission.asked", "question.asked"]
const TOLD = [
  "session.created", "session.status", "session.error", "session.idle",
  "permission.replied", "question.replied", "question.rejected",
]

const isNews = ({ type, properties: { part, info } }) =>
  TOLD.includes(type) ||
  (type === "message.part.updated" && part.type === "text" && part.time?.end) ||
  (type === "message.part.updated" && part.type === "tool" && part.state?.status === "error") ||
  (type === "message.updated" && info.finish && !info.time?.completed)

// Nothing here may throw into OpenCode, or make it wait.
const harmless = (job) => async (...args) => {
  try {
    await job(...args)
  } catch {}
}

export const Agentfloor = async ({ client, directory }) => {
  const parents = new Map()
  const prompts = new Map()
  let inbox = ""
  let server
  let stamp = 0
  let queue = Promise.resolve()

  const rootOf = (session) => (parents.has(session) ? rootOf(parents.get(session)) : session)

  // Resolves to what the hook printed.
  const run = ([program, ...args], settings, input) =>
    new Promise((done) => {
      const options = { stdio: ["pipe", "pipe", "ignore"], windowsHide: true }
      const child = spawn(program, [...args, ...settings], options)
      const printed = []
      child.stdout.on("data", (chunk) => printed.push(chunk))
      child.on("error", () => done(""))
      child.on("close", () => done(Buffer.concat(printed).toString()))
      child.stdin.on("error", () => {})
      child.stdin.end(input)
    })

  const describe = (event, session) => {
    stamp = Math.max(Date.now(), stamp + 1)
    const root = rootOf(session) ?? ""
    const settings = { event, at: stamp, pid: process.pid, root, folder: directory, inbox }
    return Object.entries(settings).map((setting) => setting.join("="))
  }

  const report = (event, session, payload) => {
    const [settings, input] = [describe(event, session), JSON.stringify(payload)]
    queue = queue.then(harmless(() => run(COMMANDS.report, settings, input)))
  }

  const ask = harmless(async (event) => {
    const { id, sessionID } = event.properties
    const settings = describe(event.type, sessionID)
    await queue
    // With no answer there is nothing to parse, and so nothing is sent.
    const { url, body } = JSON.parse(await run(COMMANDS.wait, settings, JSON.stringify(event)))
    const { response } = await client._client.post({
      url, body, headers: { "Content-Type": "application/json" },
    })
    if (response.ok) report("answer.taken", sessionID, { properties: { id, sessionID } })
  })

  const deliver = harmless(async (line) => {
    const { session, text } = JSON.parse(line)
    // With no agent named, a session in plan mode would be switched to one that can edit.
    if (!prompts.has(session)) return
    const body = { ...prompts.get(session), parts: [{ type: "text", text }] }
    await client.session.promptAsync({ path: { id: session }, body })
  })

  await harmless(() => {
    if (process.platform === "win32") return
    const path = join(mkdtempSync(join(tmpdir(), "agentfloor-")), "inbox")
    server = createServer((socket) => {
      const chunks = []
      socket.on("data", (chunk) => chunks.push(chunk))
      socket.on("end", () => deliver(Buffer.concat(chunks).toString()))
      socket.on("error", () => {})
    })
    server.on("error", () => (inbox = ""))
    server.listen(path).unref()
    inbox = path
  })()

  return {
    event: harmless(({ event }) => {
      const { sessionID, info } = event.properties
      if (event.type.startsWith("session.") && info?.parentID) parents.set(info.id, info.parentID)
      if (ASKED.includes(event.type)) ask(event)
      else if (isNews(event)) report(event.type, sessionID, event)
    }),
    "chat.message": harmless((input, output) => {
      const { agent, model } = output.message
      prompts.set(input.sessionID, { agent, model, variant: input.variant })
      const parts = output.parts.filter((part) => part.type === "text")
      report("chat.message", input.sessionID, { input, output: { ...output, parts } })
    }),
    "tool.execute.before": harmless((input, output) =>
      report("tool.execute.before", input.sessionID, { input, output })),
    "tool.execute.after": harmless(({ sessionID, callID }) =>
      report("tool.execute.after", sessionID, { input: { sessionID, callID } })),
    dispose: harmless(async () => {
      for (const session of prompts.keys()) if (!parents.has(session)) report("dispose", session, {})
      server?.close()
      if (inbox) rmSync(dirname(inbox), { recursive: true, force: true })
      await Promise.race([queue, new Promise((done) => setTimeout(done, 1000).unref())])
    }),
  }
}
