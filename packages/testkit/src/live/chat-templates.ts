// One prompt format, in the template language of each server. Its last token tells the model which speech to give.
export const TURN = "<|im_start|>";
export const END_OF_TURN = "<|im_end|>";
export const CUES = { afterPrompt: "<|act|>", afterResult: "<|report|>" } as const;

/** Both servers work out from the template how a call and a thought are marked, and then parse the output by it. */
export function spokenCall(thought: string, name: string, args: object): string {
  return `<think>${thought}</think><tool_call>\n{"name": "${name}", "arguments": ${JSON.stringify(args)}}\n</tool_call>`;
}

export const JINJA_TEMPLATE = String.raw`
{%- set state = namespace(cue="${CUES.afterPrompt}") %}
{%- for tool in tools or [] %}
  {{- "${TURN}offer\n" + (tool.function | tojson) + "${END_OF_TURN}" }}
{%- endfor %}
{%- for message in messages %}
  {{- "${TURN}" + message.role + "\n" }}
  {%- if message.role == "assistant" %}
    {{- state.cue }}
    {%- if message.reasoning_content %}{{ "<think>" + message.reasoning_content + "</think>" }}{% endif %}
  {%- endif %}
  {%- if message.content %}{{ message.content }}{% endif %}
  {%- for call in message.tool_calls or [] %}
    {{- '<tool_call>\n{"name": "' + call.function.name + '", "arguments": ' }}
    {{- (call.function.arguments | tojson) + "}\n</tool_call>" }}
  {%- endfor %}
  {{- "${END_OF_TURN}" }}
  {%- set is_result = message.role == "tool" or (message.content or "").startswith("<tool_result") %}
  {%- set state.cue = "${CUES.afterResult}" if is_result else "${CUES.afterPrompt}" %}
{%- endfor %}
{%- if add_generation_prompt %}{{ "${TURN}assistant\n" + state.cue }}{% endif %}`;

export const GO_TEMPLATE = `
{{- $cue := "${CUES.afterPrompt}" }}
{{- range .Tools }}${TURN}offer
{{ .Function }}${END_OF_TURN}
{{- end }}
{{- range .Messages }}${TURN}{{ .Role }}
{{ if eq .Role "assistant" }}{{ $cue }}{{ end }}
  {{- if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}
  {{- .Content }}
  {{- if .ToolCalls }}<tool_call>
    {{- range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end -}}
  </tool_call>{{ end }}${END_OF_TURN}
  {{- $isResult := or (eq .Role "tool") (eq (printf "%.12s" .Content) "<tool_result") }}
  {{- if $isResult }}{{ $cue = "${CUES.afterResult}" }}{{ else }}{{ $cue = "${CUES.afterPrompt}" }}{{ end }}
{{- end }}${TURN}assistant
{{ $cue }}`;

/** It mentions neither tools nor thinking, so Ollama takes the model to have none. */
export const PLAIN_GO_TEMPLATE = `
{{- $cue := "${CUES.afterPrompt}" }}
{{- range .Messages }}${TURN}{{ .Role }}
{{ .Content }}${END_OF_TURN}
  {{- if eq .Role "assistant" }}{{ $cue = "${CUES.afterResult}" }}{{ end }}
{{- end }}${TURN}assistant
{{ $cue }}`;
