// The heap of a command that fills tens of megabytes once, and ends.
#pragma once

namespace setpiece::cli {

/// Faulting memory in by 4 KB takes a quarter of the time of converting a large map. This asks for the next
/// 128 MB in huge pages, and keeps what is freed for use again. Call it before any thread starts. It does
/// nothing without glibc, or where address space is short.
void use_huge_pages();

}  // namespace setpiece::cli
