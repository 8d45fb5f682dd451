{%- if let Some(condition) = condition() %}#if {{ condition }}
{% endif %}
{%- for note in scope.own.library.rules.notes_on(function.export.cuda) %}{{ text::comment(note) }}
{% endfor %}
{%- if !reason.is_empty() %}
{%- if let Some(condition) = unsupported_when() %}#if {{ condition }}
HIPSHIM_UNSUPPORTED({{ text::string_literal(reason) }})
#endif
{% else %}HIPSHIM_UNSUPPORTED({{ text::string_literal(reason) }})
{% endif %}
{%- endif %}
{{- head() }}
{%- for branch in branches %}
{%- if !branch.directive.is_empty() %}
{{ branch.directive }}
{%- endif %}
{%- if let Some(adapter) = branch.value.adapter() %}
  {{ text::comment(adapter.reason) }}
{%- if let Some(require) = adapter.require %}
  if (!({{ require }})) {{ give_up }}
{%- endif %}
{%- endif %}
{%- match branch.value %}
{%- when Binding::Call(hip_call) %}
{{- self.call(hip_call) }}
{%- when Binding::Body(body, _) %}
{{ scope.hand_written(body) }}
{%- when Binding::Strings { of, otherwise, .. } %}
{%- if let Some(out) = function.export.signature.params.get(1) %}
  if (!{{ out.name }}) return {{ scope.status()?.invalid }};
  switch ((int){{ function.export.signature.params[0].name }}) {
{%- for (enumerator, string) in of %}
{%- if scope.can_occur(enumerator) %}
  case {{ enumerator }}: *{{ out.name }} = {{ text::string_literal(string) }}; break;
{%- endif %}
{%- endfor %}
  default: *{{ out.name }} = NULL; return {{ scope.status()?.invalid }};
  }
  return {{ scope.status()?.success }};
{%- else %}
  switch ((int){{ function.export.signature.params[0].name }}) {
{%- for (enumerator, string) in of %}
{%- if scope.can_occur(enumerator) %}
  case {{ enumerator }}: return {{ text::string_literal(string) }};
{%- endif %}
{%- endfor %}
  default: return {{ text::string_literal(otherwise) }};
  }
{%- endif %}
{%- when Binding::Unsupported(_) %}
{%- endmatch %}
{%- endfor %}
{%- if !reason.is_empty() %}
{%- if has_directives() %}
#else
{%- endif %}
  {{ give_up }}
{%- endif %}
{%- if has_directives() %}
#endif
{%- endif %}
}
{%- if condition().is_some() %}
#endif
{%- endif %}{{ label::end() }}
