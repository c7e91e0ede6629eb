import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { definePack } from "@datanet/core";
import { defineTool, scriptedModel } from "datanet";
import { expect, onTestFinished } from "vitest";
import * as z from "zod";
import { eventually, folder, serve, test, until } from "./rig.ts";

const call = (name, input = {}) => ({ calls: [{ name, input }] });

/** The real command, in a process that can be killed. */
async function demo(home, port = "0") {
  const bin = join(import.meta.dirname, "../../../packages/cli/src/bin.ts");
  const args = ["--conditions=@datanet/source", bin, "serve", "--demo", "--store", "store.db", "--port", port];
  const env = {
    PATH: process.env.PATH,
    NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
    HOME: home,
    TMPDIR: home,
    DATANET_SERVER_TOKEN: "a-token-that-outlives-a-kill",
  };
  const child = spawn(process.execPath, args, { cwd: home, env, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL") && exited;
  onTestFinished(kill);
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, kill };
}

test("a team is started, outlives a reload and a kill, has its grandchild approved, and is forked", async (studio) => {
  const { page, button, link, reaches, excuse } = studio;
  const home = folder();
  const first = await demo(home);
  await page.goto(first.url);
  await button("New network").first().click();
  await button("Start").click();
  await button(/^lead/).waitFor();
  const original = page.url();
  expect(original).not.toContain("token");

  excuse(/net::ERR_(CONNECTION_\w+|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE)/);
  await page.reload();
  await button(/^lead/).waitFor();
  await first.kill();
  await page.getByText("Disconnected.").waitFor();
  await demo(home, new URL(first.url).port);
  await button(/^editor Needs you/).waitFor();
  await page.getByText("Disconnected.").waitFor({ state: "detached" });

  await button(/^tester/).click();
  await page.getByRole("region", { name: "Nodes" }).getByRole("button", { name: "budget Out of reach" }).click();
  await page.reload();
  await page.getByText("tester → notes → budget needs an access budget of 11, and it has 4").waitFor();

  await link("Open the inbox").click();
  const approval = page.getByRole("article", { name: "Approval from editor" });
  await approval.getByText("lead › engineer › editor").waitFor();
  expect(await approval.locator("[data-change=added]").innerText()).toContain("a - b");
  await button("Approve").press("Enter");
  await page.getByText("Nothing waits for you").waitFor();
  await page.goBack();
  await reaches("Completed");
  expect(readFileSync(join(home, "datanet-demo-project/median.js"), "utf8")).toContain("a - b");

  await link("Timeline").click();
  await page.locator(".lane", { hasText: "Wait for editor" }).getByRole("link", { name: "engineer" }).waitFor();
  await page.getByRole("slider", { name: "Steps of lead" }).press("End");
  await button("Zoom to it").click();
  await page.getByText("Wait for editor").waitFor({ state: "detached" });
  await button("Request").click();
  await page.getByRole("dialog").getByText("You are the lead of a scripted demo.").waitFor();
  await page.keyboard.press("Escape");

  await link("lead").click();
  await page.getByText(/^Fixed: median/).waitFor();
  expect(await page.getByText(/^This team is scripted/).count()).toBe(1);
  await button("Fork here").last().click();
  await button("Make the fork").click();
  await reaches("Paused");
  expect(page.url()).not.toContain(original.split("/").at(-2));
  await page.getByText(/^This team is scripted/).waitFor();
  expect(await page.getByText(/^Fixed: median/).count()).toBe(0);
  await button("Resume").click();
  await reaches("Completed");
  await page.getByText(/^Fixed: median/).waitFor();
});

test("a reply shows as it is written, once, across a reload, and a message or a cancel reaches its agent", async (studio) => {
  const { page, button, reaches } = studio;
  const steps = [];
  const model = scriptedModel(
    (request, { onDelta, signal }) =>
      new Promise((finish, fail) => {
        signal.addEventListener("abort", () => fail(signal.reason));
        steps.push({ request, finish, write: (text) => onDelta({ type: "text", text }) });
      }),
  );
  const { start, at } = await serve({ agents: [{ name: "writer", model }] });
  await page.goto(at(`${await start("writer")}/transcript`));
  const said = () => page.locator(".prose").allInnerTexts();
  await until(() => steps[0]);
  steps[0].write("One, ");
  await eventually(said).toEqual(["Go", "One, "]);
  await page.reload();
  steps[0].write("two");
  await eventually(said).toEqual(["Go", "One, two"]);

  await page.getByRole("textbox", { name: /^Message/ }).fill("Go on to four");
  await page.keyboard.press("Enter");
  await page.getByText("Not read yet").waitFor();
  steps[0].finish({ text: "One, two, three." });
  await until(() => steps[1]);
  expect(steps[1].request.messages.at(-1).text).toBe("Go on to four");
  steps[1].write("Fo");
  await eventually(said).toEqual(["Go", "One, two, three.", "Go on to four", "Fo"]);

  await button("Cancel").click();
  await button("Cancel the work").click();
  await reaches("Cancelled");
  await eventually(said).not.toContain("Fo");
  await page.getByRole("textbox", { name: /a new task$/ }).fill("Start again");
  await page.keyboard.press("Enter");
  (await until(() => steps[2])).finish({ text: "One." });
  await reaches("Completed");
});

test("what models and tools write stays text in every view, and cannot disguise a command", async (studio) => {
  const { page, button, link, requests } = studio;
  const markup = '<img src="/bait.png"><script>document.title="run"</script> ![a](/bait.png) [b](/bait)';
  const command = "echo safe \u202e# ;x\u2066\u200b\r\u001b[2K\u00a0\n\n\necho שלום > אב";
  const tools = [
    defineTool({ name: "look", description: markup, input: z.object({ at: z.string() }), run: () => markup }),
    defineTool({
      name: "shell",
      description: "Does nothing",
      input: z.object({ command: z.string() }),
      approval: true,
      preview: ({ command }) => command,
      run: () => "Ran.",
    }),
  ];
  const model = scriptedModel([
    { text: `${markup}\u202e`, reasoning: markup, ...call("look", { at: markup }) },
    call("shell", { command }),
  ]);
  const { start, at } = await serve({ agents: [{ name: "echo", model, tools }] });
  await page.goto(at(`${await start("echo", markup)}/transcript`));
  async function expectOnlyText(ready) {
    await ready.first().waitFor();
    expect(await page.locator("main :is(img, script, [href*=bait])").count()).toBe(0);
    expect((await page.locator("body").textContent()) + (await page.title())).not.toMatch(/[\u202e\u2066]/);
  }

  const lines = page.locator(".preview > span");
  await lines.first().waitFor();
  expect(await lines.allTextContents()).toEqual([
    String.raw`echo safe \u202e# ;x\u2066\u200b\u000d\u001b[2K\u00a0`,
    "",
    "",
    "echo שלום > אב",
  ]);
  await page.getByText("characters that would not show").waitFor();
  const lefts = await lines.last().evaluate(({ firstChild: text }) =>
    Array.from(text.data, (_, index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));

  await button(/^look/).click();
  expect(await page.locator(".code").last().textContent()).toBe(markup);
  await expectOnlyText(page.getByText(String.raw`${markup}\u202e`));
  await button("Request").last().click();
  await button("Exact body").click();
  await expectOnlyText(page.getByRole("dialog").getByText("bait.png"));
  await page.keyboard.press("Escape");
  const views = { Graph: ".node", Timeline: ".track", Facts: ".facts .fold", Networks: "a.network-row" };
  for (const [view, shown] of Object.entries(views)) {
    await link(view).click();
    await expectOnlyText(page.locator(shown));
  }
  expect(requests.filter((url) => url.includes("bait"))).toEqual([]);
});

test("the inbox takes a denial with its reason, and an answer once it fits", async ({ page, button, excuse }) => {
  const common = { description: "A tool", input: z.object({}) };
  const tools = [
    defineTool({ ...common, name: "pay", approval: true, run: () => "Paid." }),
    defineTool({ ...common, name: "how_many", answer: z.number() }),
  ];
  const heard = ({ messages }) => messages.at(-1).text;
  const model = scriptedModel((request) => (request.messages.length > 1 ? heard(request) : call(heard(request))));
  const { start, at, api } = await serve({ agents: [{ name: "clerk", model, tools }] });
  const [paying, asking] = [await start("clerk", "pay"), await start("clerk", "how_many")];
  await page.goto(at("/inbox"));
  await page.getByLabel("Reason").fill("Too dear");
  await button("Deny").click();
  await eventually(async () => (await api(paying)).text).toContain("Too dear");

  excuse(/status of 400/);
  await page.getByRole("textbox", { name: "Answer" }).fill("7");
  await button("Send the answer").click();
  await page.getByRole("alert").getByText("number").waitFor();
  await page.getByLabel("It is JSON").check();
  await button("Send the answer").click();
  await eventually(async () => (await api(asking)).text).toBe("7");
});

test("a preset starts with its parameters, once though an answer is lost, and one that is off says why", async (studio) => {
  const { page, button, link, excuse } = studio;
  const topology = { root: "a", nodes: [{ id: "a", kind: "agent" }] };
  const packs = [definePack({ name: "mine", networkPresets: [{ id: "spare", enabled: false, topology }] })];
  const { at, api } = await serve({ packs, presets: { model: scriptedModel(() => "Done.") } });
  const { reason } = (await api("/catalog")).networks.find(({ id }) => id === "spare");
  await page.goto(at("/components?show=off"));
  await page.getByRole("listitem").filter({ hasText: "spare" }).getByText(reason).waitFor();

  await link("Networks").click();
  await button("New network").first().click();
  expect(await page.getByRole("option", { name: "spare (off)" }).isDisabled()).toBe(true);
  await page.getByRole("combobox", { name: /^Start from/ }).selectOption("discussion");
  await page.getByRole("spinbutton", { name: /^members/ }).fill("5");
  await page.getByRole("textbox", { name: "Task" }).fill("Tabs or spaces?");
  excuse(/net::ERR_FAILED/);
  await page.route("**/api/networks", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button("Start").click();
  await page.getByRole("alert").getByText("cannot be reached").waitFor();
  await page.unrouteAll({ behavior: "wait" });
  await button("Start").click();
  await button(/^member-5/).waitFor();
  expect((await api("/networks")).networks).toHaveLength(1);
});

test("a shared address asks for the token and then opens, and says so once its network is deleted", async (studio) => {
  const { page, button, reaches, excuse } = studio;
  const { runtime, origin, url } = await serve();
  const id = "ticket/42 v1.2%";
  const agent = await runtime.agent({ id, model: scriptedModel(["Hello."]) });
  await agent.run("Hi").finally(() => agent.close());
  const shared = `${origin}/networks/${encodeURIComponent(id)}/transcript`;
  excuse(/status of 40[14]/);
  await page.goto(`${shared}#token=that-of-an-earlier-start`);
  await page.getByLabel("Address or token").fill("another-wrong-token");
  await button("Continue").click();
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Address or token").fill(url);
  await button("Continue").click();
  await reaches("Completed");
  await page.getByText("Hello.").waitFor();
  expect(page.url()).toBe(shared);
  await runtime.store.remove(id);
  await page.getByText("There is no such network").waitFor();
});

test("a long transcript is read in pages, holds few rows, and stays at its end as it grows", async ({
  page,
  requests,
}) => {
  const tools = [defineTool({ name: "note", description: "Does nothing", input: z.object({}), run: () => "Noted." })];
  const more = Promise.withResolvers();
  let step = 0;
  const model = scriptedModel(async (_, { onDelta }) => {
    if (++step === 111) {
      onDelta({ type: "text", text: "Writing at length.\n".repeat(10) });
      await more.promise;
    }
    return { text: `Step ${step}.`, ...(step < 114 && call("note")) };
  });
  const { start, at } = await serve({ agents: [{ name: "stepper", model, tools, limits: { steps: 200 } }] });
  const network = await start("stepper", "The first words");
  await until(() => step === 111);
  await page.goto(at(`${network}/transcript`));
  const transcript = page.getByRole("region", { name: "Transcript" });
  const gap = () => transcript.evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight);
  await transcript.getByText("Writing at length.").waitFor();
  await eventually(gap).toBeLessThan(2);
  await page.setViewportSize({ width: 1280, height: 600 });
  await eventually(gap).toBeLessThan(2);
  more.resolve();
  await transcript.getByText("Step 114.").waitFor();
  await eventually(gap).toBeLessThan(2);
  const earlier = () => requests.filter((url) => url.includes("transcript?before="));
  expect(earlier()).toEqual([]);

  await until(async () => {
    await transcript.evaluate((list) => list.scrollTo(0, 0));
    return transcript.getByText("The first words").isVisible();
  });
  expect(earlier()).toHaveLength(2);
  expect(await transcript.getByRole("listitem").count()).toBeLessThan(20);
});
