/** The progress of background work, which shows on every screen. */

import { fill, h } from "../../../../../extension/ui/dom.js";
import { count, number } from "../../parts/format.js";
import { iconButton } from "../../parts/icons.js";
import { isActive, library, refresh, watch } from "../library.js";
import { href } from "../route.js";
import { client } from "../session.js";
import { attempt } from "../toasts.js";

/** @import {Job} from "../types.js" */

/** The longest that the queue has been since it was last empty, which is what its bar measures against. */
let backlog = 0;

/** @returns {{key: string, label: string, done: number, total: number | null, job?: Job}[]} */
function tasks() {
  const { pending, jobs } = library.status;
  backlog = pending && Math.max(backlog, pending);
  if (library.problem) return [];
  const running = jobs.filter(isActive).map((job) => ({ ...job, key: `${job.id}`, job }));
  const analysis = {
    key: "analysis",
    label: `Analysing ${count(pending, "page")}`,
    done: backlog - pending,
    total: backlog,
  };
  return pending ? [...running, analysis] : running;
}

/** @param {Job} job */
export async function stopJob(job) {
  await attempt(() => client.post(`jobs/${job.id}/stop`));
  await refresh();
}

/** @type {(bar: HTMLProgressElement, task: {done: number, total: number | null}) => void} */
export function setProgress(bar, { done, total }) {
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
}

export function work() {
  const element = h("div", { class: "work", role: "group", "aria-label": "Background work" });
  /** Lines are kept while their tasks last, so that Stop stays under the pointer and the focus. */
  let lines = /** @type {Map<string, ReturnType<typeof taskLine>>} */ (new Map());

  function draw() {
    const now = tasks();
    const same = now.length === lines.size && now.every(({ key }) => lines.has(key));
    if (!same) {
      lines = new Map(now.map(({ key, job }) => [key, taskLine(job)]));
      fill(
        element,
        [...lines.values()].map((line) => line.element),
      );
    }
    for (const task of now) lines.get(task.key)?.show(task);
  }

  watch("status", draw);
  draw();
  return element;
}

/** @param {Job} [job] */
function taskLine(job) {
  const words = h("span", { class: "name" });
  const bar = h("progress");
  return {
    element: h(
      "div",
      { class: "task" },
      h("label", {}, words, bar),
      job && iconButton("close", `Stop: ${job.label}`, () => stopJob(job)),
    ),
    /** @param {ReturnType<typeof tasks>[number]} task */
    show(task) {
      fill(words, task.job?.state === "stopping" ? "Stopping…" : task.label);
      setProgress(bar, task);
    },
  };
}

/** The same in a few characters, for the top bar of a window too narrow for the sidebar. */
export function workInBrief() {
  const element = h("a", { class: "work-in-brief", href: href("settings") });

  function draw() {
    const [task] = tasks();
    element.hidden = !task;
    if (!task) return;
    const share = task.total ? `${number(Math.floor((100 * task.done) / task.total))}%` : "…";
    element.title = task.label;
    fill(element, h("span", { class: "visually-hidden" }, task.label), share);
  }

  watch("status", draw);
  draw();
  return element;
}
