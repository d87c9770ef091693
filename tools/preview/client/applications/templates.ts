import Handlebars, { type TemplateDelegate } from "handlebars";
import { track } from "../core/activity";
import { refuse } from "../core/guards";

const templates = new Map<string, Promise<TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<TemplateDelegate> {
  const response = await fetch(path);
  return response.ok ? Handlebars.compile(await response.text()) : refuse(`There is no template at ${path}.`);
}

export async function getTemplate(path: string, alias = path): Promise<TemplateDelegate> {
  const loading = templates.get(path) ?? track(fetchTemplate(path));
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(alias, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([alias, path]) => getTemplate(path, alias)));
}

export async function renderTemplate(path: string, context: unknown): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
