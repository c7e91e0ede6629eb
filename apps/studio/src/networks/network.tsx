import type { NetworkDetail } from "@datanet/server";
import { CircleAlert, CirclePause, CircleX, Eye, SearchX } from "lucide-react";
import { useLive } from "../api/live.ts";
import { useRead } from "../api/reads.ts";
import { hasCode, path } from "../api/request.ts";
import { Banner, Empty, Loaded } from "../design/feedback.tsx";
import { counted } from "../design/format.ts";
import { isUnfinished, StateBadge } from "../design/state.tsx";
import { visible } from "../design/text.tsx";
import { FactsView } from "../facts/facts.tsx";
import { GraphView } from "../graph/graph.tsx";
import { addressOf, amend, Link, Tabs, useAddress } from "../shell/address.tsx";
import { Header } from "../shell/header.tsx";
import { TimelineView } from "../timeline/timeline.tsx";
import { RequestDialog } from "../transcript/request.tsx";
import { TranscriptView } from "../transcript/transcript.tsx";
import { Actions } from "./actions.tsx";
import { ForkDialog } from "./fork.tsx";

const VIEWS = {
  graph: { name: "Graph", View: GraphView },
  transcript: { name: "Transcript", View: TranscriptView },
  timeline: { name: "Timeline", View: TimelineView },
  facts: { name: "Facts", View: FactsView },
};

/** Whether a network has a view of this name. */
export const isView = (name: string): name is keyof typeof VIEWS => Object.hasOwn(VIEWS, name);

function Notices({ network: { id, status, served, origin, error, approvals } }: { network: NetworkDetail }) {
  const [first] = approvals;
  return (
    <>
      {first && (
        <Banner tone="ask" icon={CircleAlert}>
          <b>{visible(first.agent)}</b> waits for your {first.kind} of <code>{visible(first.tool)}</code>
          {approvals.length > 1 && `, with ${counted(approvals.length - 1, "other call")}`}.{" "}
          <Link href="/inbox">Open the inbox</Link>
        </Banner>
      )}
      {error && status !== "cancelled" && (
        <Banner tone="bad" icon={CircleX}>
          {visible(error.message)}
        </Banner>
      )}
      {origin && status === "paused" && (
        <Banner tone="plain" icon={CirclePause}>
          A fork of <Link href={addressOf(origin.id)}>{visible(origin.id)}</Link> at position {origin.position}. It does
          nothing until you resume it.
        </Banner>
      )}
      {!served && isUnfinished(status) && (
        <Banner tone="plain" icon={Eye}>
          Another program does this network's work. If it has stopped, what you decide here waits until it runs again.
          If the command started it, run <code>datanet resume {visible(id)}</code>.
        </Banner>
      )}
    </>
  );
}

/** One network, live, in one of its views. */
export function NetworkPage({ id, view }: { id: string; view: keyof typeof VIEWS }) {
  const { agent, request, fork } = useAddress().query;
  const detail = useRead<NetworkDetail>(path`/networks/${id}`);
  useLive(id);
  if (hasCode(detail.error, "unknown-id"))
    return (
      <Empty icon={SearchX} title="There is no such network">
        <title>Not found · DataNet</title>
        <p>It was deleted, or it is in another store than this server's.</p>
        <Link href="/networks">Go to the networks</Link>
      </Empty>
    );
  const { View } = VIEWS[view];
  const tabs = Object.entries(VIEWS).map(([each, { name }]) => ({
    name,
    href: addressOf(id, each, { agent }),
    isCurrent: each === view,
  }));
  return (
    <Loaded from={detail}>
      {(network) => (
        <>
          <Header title={network.title || id}>
            <span className="grow" role="status">
              <StateBadge state={network.status} />
            </span>
            <Actions network={network} />
          </Header>
          <Tabs label="Views" tabs={tabs} />
          <Notices network={network} />
          <View network={network} />
          {request && <RequestDialog id={id} position={request} onClose={() => amend({ request: undefined })} />}
          {fork !== undefined && <ForkDialog id={id} step={fork} onClose={() => amend({ fork: undefined })} />}
        </>
      )}
    </Loaded>
  );
}
