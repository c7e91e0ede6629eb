// A child of team.mjs: a coordinator that creates its workers and gives them jobs in turn, a round when its parent asks.
import { once } from "node:events";
import { createTeam } from "datanet";

const { agents, jobs, round, batch, wait, store } = JSON.parse(process.argv[2]);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
let [given, done, began, cpu] = [0, 0];

async function begin() {
  await once(process, "message");
  [began, cpu] = [performance.now(), process.cpuUsage()];
}

function report() {
  if (done !== given) throw new Error(`${done} of ${given} jobs were done.`);
  const { user, system } = process.cpuUsage(cpu);
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  process.send({ wall: performance.now() - began, cpu: (user + system) / 1000, megabytes });
}

const job = () => ({ name: "call_agent", input: { agent: `w${given % agents}`, task: `Job ${++given}`, wait } });

async function coordinate({ length }) {
  if (length === 1) return times(agents, (index) => ({ name: "create_agent", input: { name: `w${index}` } }));
  if (done < given) return [{ name: "wait_agent", input: {} }];
  if (given === jobs) return [];
  if (given > 0 && given % round === 0) {
    report();
    await begin();
  }
  return [...times(batch, job), ...(wait ? [] : [{ name: "wait_agent", input: {} }])];
}

const model = {
  id: "scripted",
  contextWindow: 1e9,
  async generate({ messages }) {
    if (messages[0].text === "Go") return { text: "Going on.", calls: await coordinate(messages) };
    done++;
    return { text: "The job is done.", calls: [] };
  },
};

process.on("disconnect", () => process.exit());
const team = await createTeam({ store, model, network: "project" });
process.send("ready");
await begin();
const result = await team.run("Go", { limits: { steps: 100 * jobs, tokens: Infinity, agents } });
const ended = (await team.state()).everyWork().flatMap(({ runs }) => runs.values());
const completed = ended.filter(({ from, ending }) => from && ending?.status === "completed").toArray().length;
if (result.status !== "completed" || completed !== jobs)
  throw new Error(`${completed} jobs were completed: ${JSON.stringify(result)}`);
report();
