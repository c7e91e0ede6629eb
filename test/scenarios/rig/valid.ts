/** What a provider would refuse in these messages, if anything. Written apart from the product's own check. */
export function faultIn(messages) {
  let open = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === "tool") {
      if (!open.includes(message.call)) return `message ${index} is a result without an open call`;
      open = open.filter((key) => key !== message.call);
    } else if (open.length > 0) return `message ${index} stands between the call ${open[0]} and its result`;
    else open = message.calls?.map(({ key }) => key) ?? [];
    if (!message.text.trim() && !message.calls?.length) return `message ${index} is empty`;
    if (message.reasoning === "") return `message ${index} has an empty reasoning block`;
  }
  return open.length > 0 ? `the call ${open[0]} has no result` : undefined;
}
