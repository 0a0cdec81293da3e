import { useEffect, useRef, useState } from "react";
import type { AnyRequest } from "../../engine/request.ts";
import type { OddsFound, Refused } from "../../engine/response.ts";
import type { OddsMessage } from "./odds-worker.ts";

const TYPING_PAUSE = 120;

/** Kept between jobs, since starting a worker loads every game. */
let idle: Worker | undefined;

/** Gives the way to cancel. A count can't be interrupted, so cancelling ends its worker. */
function startJob(requests: readonly AnyRequest[], onMessage: (message: OddsMessage) => void, onFault: () => void) {
  const worker = idle ?? new Worker(new URL("./odds-worker.ts", import.meta.url), { type: "module" });
  let left = requests.length;
  idle = undefined;
  worker.onerror = onFault;
  worker.onmessage = ({ data }: MessageEvent<OddsMessage>) => {
    if ("answer" in data && --left === 0) {
      idle?.terminate();
      idle = worker;
    }
    onMessage(data);
  };
  worker.postMessage(requests);
  return () => {
    if (left === 0) return;
    worker.onmessage = null;
    worker.terminate();
  };
}

interface Progress {
  readonly job: string;
  readonly answers: readonly (OddsFound | Refused)[];
  /** Of the request in hand, from 0 to 1, when it is an estimate. */
  readonly share?: number;
  readonly stopped?: "cancelled" | "failed";
}

export interface OddsJob extends Omit<Progress, "job"> {
  readonly isRunning: boolean;
  cancel(): void;
  restart(): void;
}

/** Answers requests for odds off the page's thread, and starts again whenever they change. */
export function useOdds(requests: readonly AnyRequest[]): OddsJob {
  const [tries, setTries] = useState(0);
  const job = JSON.stringify({ requests, tries });
  const [latest, setLatest] = useState<Progress>({ job, answers: [] });
  const stop = useRef(() => {});

  useEffect(() => {
    const asked: AnyRequest[] = JSON.parse(job).requests;
    let progress: Progress = { job, answers: [] };
    const update = (changes: Partial<Progress>) => {
      progress = { ...progress, ...changes };
      setLatest(progress);
    };
    const onMessage = (message: OddsMessage) =>
      update(
        "answer" in message
          ? { answers: [...progress.answers, message.answer], share: undefined }
          : { share: message.progress },
      );
    update({});
    if (asked.length === 0) return;
    const timer = setTimeout(() => {
      stop.current = startJob(asked, onMessage, () => update({ stopped: "failed" }));
    }, TYPING_PAUSE);
    stop.current = () => clearTimeout(timer);
    return () => stop.current();
  }, [job]);

  const progress: Progress = latest.job === job ? latest : { job, answers: [] };
  return {
    ...progress,
    isRunning: !progress.stopped && progress.answers.length < requests.length,
    cancel() {
      stop.current();
      setLatest({ ...progress, stopped: "cancelled" });
    },
    restart: () => setTries(tries + 1),
  };
}
