{%- let rule = handle.rule %}
{%- if handle.role == Role::Creates %}
  {{ rule.hip }} hip_{{ arg.name }} = NULL;
  if (!{{ arg.value }}) return {{ scope.status()?.invalid }};
{%- else %}
  {{ rule.hip }} hip_{{ arg.name }} = ({{ rule.hip }})hipshim_{% if handle.role == Role::Destroys %}take{% else %}find{% endif %}_handle({{ arg.value }});
  if (!hip_{{ arg.name }}) return {{ rule.unknown }};
{%- endif -%}
