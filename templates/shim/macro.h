{%- match value -%}
{%- when MacroValue::Empty -%}
#ifndef {{ name }}
#define {{ name }}{{ label::constant() }}
#endif{{ label::end() }}
{%- when MacroValue::Integer(value) -%}
#ifndef {{ name }}
#define {{ name }} {% if value.is_negative() %}({{ value }}){% else %}{{ value }}{% endif %}{{ label::constant() }}
#endif{{ label::end() }}
{%- when MacroValue::Alias(target) -%}
#define {{ name }} {{ target }}{{ label::constant() }}
{%- endmatch -%}
