// The keywords of the languages whose declarations are marked, by role.
#pragma once

#include "spell/syntax/language_table.h"

namespace spelld::spell::keywords {

inline constexpr Keywords kC[] = {
    {Role::Plain, "alignas alignof and asm break case catch co_await co_return co_yield const_cast "
                  "continue decltype default delete do dynamic_cast else for goto if new not "
                  "operator or reinterpret_cast requires return sizeof static_assert static_cast "
                  "switch template throw try typeid using while xor"},
    {Role::Value, "true false nullptr"},
    {Role::Self, "this"},
    {Role::Type, "auto bool char char8_t char16_t char32_t double float int long short signed "
                 "unsigned void wchar_t"},
    {Role::Qualifier, "const consteval constexpr constinit explicit extern final friend inline "
                      "mutable noexcept override private protected public register restrict "
                      "static thread_local typedef virtual volatile"},
    {Role::Record, "class concept namespace struct typename union"},
    {Role::Enum, "enum"}};

inline constexpr Keywords kJava[] = {
    {Role::Plain, "assert break case catch continue do else extends finally for if implements "
                  "import instanceof new package return switch throw throws try while"},
    {Role::Value, "true false null super"},
    {Role::Self, "this"},
    {Role::Type, "boolean byte char double float int long short var void"},
    {Role::Qualifier, "abstract default final native private protected public static strictfp "
                      "synchronized transient volatile"},
    {Role::Record, "class interface"},
    {Role::Enum, "enum"}};

inline constexpr Keywords kPython[] = {
    {Role::Plain, "and assert await break continue del elif else except finally from global if "
                  "import in is nonlocal not or pass raise return try while with yield"},
    {Role::Value, "True False None"},
    {Role::Self, "self cls"},
    {Role::Qualifier, "async"},
    {Role::Introducer, "as class"},
    {Role::Function, "def"},
    {Role::Binder, "for lambda"}};

inline constexpr Keywords kRust[] = {
    {Role::Plain, "as await break continue dyn else if impl in loop match move return use where "
                  "while"},
    {Role::Value, "true false crate super Self"},
    {Role::Self, "self"},
    {Role::Qualifier, "async extern mut pub ref unsafe"},
    {Role::Introducer, "const macro_rules mod static trait type"},
    {Role::Function, "fn"},
    {Role::Binder, "for let"},
    {Role::Record, "struct"},
    {Role::Enum, "enum"}};

inline constexpr Keywords kGo[] = {
    {Role::Plain, "break case chan continue default defer else fallthrough for go goto if import "
                  "map range return select switch"},
    {Role::Value, "true false nil"},
    {Role::Introducer, "const package type var"},
    {Role::Function, "func"},
    {Role::Record, "interface struct"}};

inline constexpr Keywords kJavaScript[] = {
    {Role::Plain, "as await break case continue default delete do else extends finally for if "
                  "implements import in instanceof keyof new of return switch throw try typeof "
                  "while yield"},
    {Role::Value, "true false null undefined super void"},
    {Role::Self, "this"},
    {Role::Qualifier, "abstract async declare export private protected public readonly static"},
    {Role::Function, "catch function"},
    {Role::Binder, "const let var"},
    {Role::Record, "class interface"},
    {Role::Enum, "enum"}};

} // namespace spelld::spell::keywords
