/// <reference lib="dom" />
/** Finding and making the page's elements. Words only ever go in as text, never as HTML. */

export const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A button that shows only an icon of styles/icons.css. */
export function iconButton(icon: string, label: string, onclick: () => unknown): HTMLButtonElement {
  return make("button", {
    className: `tool icon-${icon}`,
    ariaLabel: label,
    title: label,
    onclick,
  });
}

export const openDialog = (): HTMLDialogElement | null => document.querySelector("dialog[open]");

export const focusGame = (): void => byId("screen").focus({ preventScroll: true });
