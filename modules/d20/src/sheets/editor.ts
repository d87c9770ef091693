interface Sheet {
  rendered: boolean;
  element: HTMLElement;
  document: { uuid: string };
  submit(): Promise<unknown>;
}

/** Foundry's text editor loses its text in a render, and on closing. A sheet also closes when its document is deleted. */
export async function saveOpenEditor(sheet: Sheet): Promise<void> {
  const isOpen = sheet.rendered && sheet.element.querySelector("prose-mirror [contenteditable=true]");
  if (isOpen && (await fromUuid(sheet.document.uuid))) await sheet.submit();
}
