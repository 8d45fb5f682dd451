{%- for (name, function) in output.functions %}
{%- if let (Some(declaration), Some(body)) = (function.declaration.as_ref(), function.body.as_ref()) %}

#ifdef __cplusplus
extern "C" {
#endif
{{ label::own_function(&format!("{} {} {{", self.scope.storage(true), declaration), name) }}
{{ text::indent(body) }}
}
#ifdef __cplusplus
}
#endif{{ label::end() }}
{%- endif %}
{%- endfor -%}
