{%- let name = name() -%}
{%- let guard = text::macro_name(name) -%}
#if !defined({{ guard }}){% if let Some(needed) = scope.axis.condition(converter.needed) %} && ({{ needed }}){% endif %}
#define {{ guard }}{{ label::helper(name) }}
{%- match converter.direction %}
{%- when Direction::ToHip %}
HIPSHIM_CONVERTER int {{ name }}(int value, {{ converter.pair.hip }} *out) {
{%- for limit in converter.limits %}
#if {{ when(limit.applies) }}
  {{ text::comment(limit.reason) }}
  if ({{ is_none_of(limit.only) }}) return 0;
#endif
{%- endfor %}
  switch (value) {
{%- when Direction::FromHip %}
HIPSHIM_CONVERTER int {{ name }}({{ converter.pair.hip }} value, {{ converter.pair.cuda }} *out) {
{%- when Direction::Status %}
static inline {{ converter.pair.cuda }} {{ name }}({{ converter.pair.hip }} value) {
{%- endmatch %}
{%- for run in runs() %}
{%- for branch in run %}
{%- if !branch.directive.is_empty() %}
{{ branch.directive }}
{%- endif %}
{%- for (arm, hip) in branch.value %}
{%- match converter.direction %}
{%- when Direction::ToHip %}
  case {{ arm.cuda }}: *out = {{ hip }}; return 1;
{%- when Direction::FromHip %}
  if (value == {{ hip }}) { *out = {{ arm.cuda }}; return 1; }
{%- when Direction::Status %}
  if (value == {{ hip }}) return {{ arm.cuda }};
{%- endmatch %}{{ self.label(arm) }}
{%- endfor %}
{%- if loop.last && !branch.directive.is_empty() %}
#endif
{%- endif %}
{%- endfor %}
{%- endfor %}
{%- match converter.direction %}
{%- when Direction::ToHip %}
  default: return 0;
  }
{%- when Direction::FromHip %}
  return 0;
{%- when Direction::Status %}
  return {{ scope.status()?.unknown }};
{%- endmatch %}
}
#endif{{ label::end() }}
