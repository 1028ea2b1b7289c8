// AddressSanitizer cannot see overruns into spare room, so under it the arena and buffers keep none.
#pragma once

namespace vtc {

#if defined(__SANITIZE_ADDRESS__)
inline constexpr bool kKeepsSpareRoom = false;
#elif defined(__has_feature)
inline constexpr bool kKeepsSpareRoom = !__has_feature(address_sanitizer);
#else
inline constexpr bool kKeepsSpareRoom = true;
#endif

}  // namespace vtc
