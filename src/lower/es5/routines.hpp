// The functions that ES5 code calls in place of newer syntax. They need no polyfill.
#pragma once

#include <array>

#include "support/text.hpp"

namespace vtc::lower::es5 {

enum class Routine : uint8_t { Items, Define, Copy, Accessor, Key, Construct, Power };

struct RoutineCode {
  Text stem;
  Text code;  ///< From the parameters on. `@` stands for the name of Define.
};

inline constexpr std::array<RoutineCode, 7> kRoutines{{
    // The items of an iterable, or its first `n`.
    {u"items",
     u"(a,n){var r=[],i=!Array.isArray(a)&&typeof Symbol==\"function\"&&a[Symbol.iterator],s;"
     u"if(i){for(i=i.call(a);r.length!==n&&!(s=i.next()).done;)r.push(s.value);"
     u"if(r.length===n&&i.return)i.return()}"
     u"else if(typeof a.length==\"number\"){while(r.length!==n&&r.length<a.length)r.push(a[r.length])}"
     u"else throw new TypeError(\"The value is not iterable\");return r}"},
    // An assignment alone would run setters, and take `__proto__` for the prototype.
    {u"define",
     u"(o,k,v){if(k in "
     u"o)Object.defineProperty(o,k,{value:v,enumerable:true,configurable:true,writable:true});"
     u"else o[k]=v}"},
    // Own enumerable properties, but for the keys `x`.
    {u"copy",
     u"(o,s,x){s=Object(s);var k=Object.keys(s),i=0;"
     u"if(Object.getOwnPropertySymbols)k=k.concat(Object.getOwnPropertySymbols(s));"
     u"for(;i<k.length;i++)if(!(x&&x.indexOf(k[i])>=0)&&{}.propertyIsEnumerable.call(s,k[i]))"
     u"@(o,k[i],s[k[i]]);return o}"},
    {u"accessor",
     u"(o,k,t,f){var d={enumerable:true,configurable:true};d[t]=f;Object.defineProperty(o,k,d)}"},
    {u"key", u"(k){return typeof k==\"symbol\"?k:String(k)}"},
    {u"construct", u"(f,a){return new(Function.prototype.bind.apply(f,[null].concat(a)))}"},
    // Out here, no variable of the template can hide `Math`.
    {u"power", u"(a,b){return Math.pow(a,b)}"},
}};

}  // namespace vtc::lower::es5
