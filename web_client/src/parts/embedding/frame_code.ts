/** What a maker pastes into a blog. */
export function frameCode(url: string, title: string) {
  const style = "max-width: 100%; border: 0; border-radius: 12px";
  return `<iframe src="${quoted(url)}" title="${quoted(title)}" width="560" height="680" loading="lazy" style="${style}"></iframe>`;
}

function quoted(text: string) {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
