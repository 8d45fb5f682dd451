{#- Before the call: `arg` and its `record`. #}
  {{ record.hip }} hip_{{ arg.name }};
  memset((void *)&hip_{{ arg.name }}, 0, sizeof hip_{{ arg.name }});
{%- if record.is_in %}
  {% if record.is_pointer %}if ({{ arg.value }}) {% endif %}{
    const {{ record.cuda }} *shim_from = {% if !record.is_pointer %}&{% endif %}{{ arg.value }};
{%- for field in record.fields %}
{%- let to = format!("hip_{}.{}", arg.name, field.hip) %}
{%- let when = only_when(field, "shim_from->") %}
{%- match field.how %}
{%- when How::Bytes %}
    {{ when }}HIPSHIM_COPY({{ to }}, shim_from->{{ field.cuda }});
{%- when How::Integer %}
    {{ when }}HIPSHIM_OR(HIPSHIM_NARROW(shim_from->{{ field.cuda }}, &{{ to }}), {{ give_up }});
{%- when How::Enum(pair) %}
    {{ when }}HIPSHIM_OR({{ scope.converter_name(pair, Direction::ToHip) }}(shim_from->{{ field.cuda }}, &{{ to }}), {{ give_up }});
{%- when How::Zero %}
    {{ when }}HIPSHIM_OR(HIPSHIM_IS_ZERO(shim_from->{{ field.cuda }}), {{ give_up }});
{%- endmatch %}
{%- endfor %}
  }
{%- endif %}
