{#- Without braces, gcc's -Wmisleading-indentation rereads the file and doubles the compile time. -#}
{%- for arg in call.args %}
{%- match arg.pass %}
{%- when Pass::Enum(pair) %}
  {{ pair.hip }} hip_{{ arg.name }};
{%- when Pass::Numbered(handle) %}
{%- include "shim/numbered.h" %}
{%- when Pass::Narrow(ty) %}
  {{ ty }} hip_{{ arg.name }};
{%- when Pass::EnumOut(pair) | Pass::EnumInOut(pair) %}
  {{ pair.hip }} hip_{{ arg.name }} = ({{ pair.hip }})0;
{%- when Pass::IntegerOut { hip, .. } %}
  {{ hip }} hip_{{ arg.name }} = 0;
{%- when Pass::Struct(record) %}{% include "shim/struct_in.h" %}
{%- when Pass::Bits(ty) %}
  {{ ty }} hip_{{ arg.name }};
  memcpy((void *)&hip_{{ arg.name }}, &{{ arg.value }}, sizeof hip_{{ arg.name }});
{%- else %}
{%- endmatch %}
{%- endfor %}
{%- let failures = failures() %}
{%- if !failures.is_empty() %}
  if ({{ failures|join(" ||\n      ") }}) {
    {{ give_up }}
  }
{%- endif %}
{%- for arg in call.args %}
{%- if let Pass::Payload(payload) = arg.pass %}
  void *hip_{{ arg.name }} = (void *){{ arg.value }};
{%- for (key, pair) in payload.types %}
{#- The second is room to spare: some getters write a pointer's worth of bytes. #}
  {{ pair.hip }} hip_{{ arg.name }}{{ loop.index }}[2] = {({{ pair.hip }})0};
  if ({{ arg.value }} && (int){{ payload.key }} == {{ key }}) {
    if ({{ payload.size }} != sizeof(int)) return {{ scope.status()?.invalid }};
{%- if !payload.is_out %}
    int shim_value;
    memcpy(&shim_value, {{ arg.value }}, sizeof shim_value);
    if (!{{ scope.converter_name(pair, Direction::ToHip) }}(shim_value, hip_{{ arg.name }}{{ loop.index }})) {{ give_up }}
{%- endif %}
    hip_{{ arg.name }} = hip_{{ arg.name }}{{ loop.index }};
  }
{%- endfor %}
{%- endif %}
{%- endfor %}
{%- if let Some(adapter) = call.adapter %}
{%- if let Some(first) = adapter.first %}
{{ scope.hand_written(first) }}
{%- endif %}
{%- endif %}
{%- match call.returns %}
{%- when Return::Void %}
  {{ statement("") }}
{%- when Return::Enum(pair) %}
  {{ statement(&format!("{} hip_result = ", pair.hip)) }}
  {{ pair.cuda }} shim_result;
  return {{ scope.converter_name(pair, Direction::FromHip) }}(hip_result, &shim_result) ? shim_result : ({{ pair.cuda }})-1;
{%- when Return::Same %}
  {{ statement("return ") }}
{%- when Return::Status(pair) %}
{%- if writes_back() || then().is_some() %}
  {{ statement(&format!("{} shim_status = ", pair.cuda)) }}
{%- if let Some(then) = then() %}
{{ scope.hand_written(then) }}
{%- endif %}
{%- if writes_back() %}
  if (shim_status != {{ scope.status()?.success }}) return shim_status;
{%- endif %}
{%- for arg in call.args %}
{%- match arg.pass %}
{%- when Pass::EnumOut(pair) | Pass::EnumInOut(pair) %}
  if ({{ arg.value }} && !{{ scope.converter_name(pair, Direction::FromHip) }}(hip_{{ arg.name }}, {{ arg.value }})) {{ give_up }}
{%- when Pass::Struct(record) %}{% if record.is_out %}{% include "shim/struct_out.h" %}{% endif %}
{%- when Pass::Numbered(handle) %}
{%- if handle.role == Role::Creates %}
  if (!hipshim_new_handle(hip_{{ arg.name }}, {{ arg.value }})) {
    (void){{ handle.rule.destroy }}(hip_{{ arg.name }});
    return {{ handle.rule.no_memory }};
  }
{%- endif %}
{%- when Pass::IntegerOut { cuda, .. } %}
  {{ cuda }} cuda_{{ arg.name }};
  if (!HIPSHIM_NARROW(hip_{{ arg.name }}, &cuda_{{ arg.name }})) {{ give_up }}
  if ({{ arg.value }}) *{{ arg.value }} = cuda_{{ arg.name }};
{%- when Pass::Payload(payload) %}
{%- if payload.is_out %}
{%- for (key, pair) in payload.types %}
  if (hip_{{ arg.name }} == hip_{{ arg.name }}{{ loop.index }}) {
    {{ pair.cuda }} shim_value;
    if (!{{ scope.converter_name(pair, Direction::FromHip) }}(hip_{{ arg.name }}{{ loop.index }}[0], &shim_value)) {{ give_up }}
    memcpy({{ arg.value }}, &shim_value, sizeof shim_value);
  }
{%- endfor %}
{%- endif %}
{%- else %}
{%- endmatch %}
{%- endfor %}
  return shim_status;
{%- else %}
  {{ statement("return ") }}
{%- endif %}
{%- endmatch %}
