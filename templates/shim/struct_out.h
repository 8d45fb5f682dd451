{#- After a call that succeeded: `arg` and its `record`. #}
  if ({{ arg.value }}) {
    {{ record.cuda }} shim_to;
    memset((void *)&shim_to, 0, sizeof shim_to);
{%- for field in record.fields %}
{%- let from = format!("hip_{}.{}", arg.name, field.hip) %}
{%- let when = only_when(field, "shim_to.") %}
{%- match field.how %}
{%- when How::Bytes %}
    {{ when }}HIPSHIM_COPY(shim_to.{{ field.cuda }}, {{ from }});
{%- when How::Integer %}
    {{ when }}HIPSHIM_OR(HIPSHIM_NARROW({{ from }}, &shim_to.{{ field.cuda }}), {{ give_up }});
{%- when How::Enum(pair) %}
    {{ when }}HIPSHIM_OR({{ scope.converter_name(pair, Direction::FromHip) }}({{ from }}, &shim_to.{{ field.cuda }}), {{ give_up }});
{%- when How::Zero %}
{%- endmatch %}
{%- endfor %}
    *{{ arg.value }} = shim_to;
  }
