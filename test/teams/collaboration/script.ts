import { call } from "../team.ts";

export const claim = (...paths) => call("claim_paths", { paths });
export const write = (path, content) => call("write_file", { path, content });
export const shell = (command) => call("shell", { command });
export const propose = (message) => call("propose", { message });
export const approve = call("review", { verdict: "approve", comments: "Read it." });

/** One reply that claims, writes and proposes a file. */
export const change = (path, content, message = `Write ${path}`) => [
  claim(path),
  write(path, content),
  propose(message),
];

/** A lead's call. A task is its title, or its title and the tasks that it comes after. */
export const plan = (...tasks) =>
  call("run_tasks", {
    tasks: tasks.map((task) => [task].flat()).map(([title, ...after]) => ({ title, details: "Do it.", after })),
  });

/**
 * The replies of every peer and reviewer, by the title of their task, from the request alone. Each task has a list of
 * replies, or a function from its brief to one. A review is approved unless `reviews` says otherwise.
 */
export const peers =
  (work, reviews = {}) =>
  (request) => {
    const { messages } = request;
    const BRIEF = /(Work on|Review) task \d+: (.*)/;
    const start = messages.findLastIndex(({ role, text }) => role === "user" && BRIEF.test(text));
    const { text: brief } = messages[start];
    const [, kind, title] = BRIEF.exec(brief);
    const its = kind === "Review" ? (reviews[title] ?? [approve]) : work[title];
    const step = messages.slice(start).filter(({ role }) => role === "assistant").length;
    const reply = (typeof its === "function" ? its(brief, request) : its)[step] ?? "Done.";
    return typeof reply === "function" ? reply(request) : reply;
  };
