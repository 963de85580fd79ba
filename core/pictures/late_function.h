#pragma once

#include <atomic>

// A library that only some diagrams need is loaded at its first use, since loading it would slow every start.
namespace nearside {

/// Throws `Error` if the library is not installed, or lacks the function.
[[nodiscard]] void* addressInLibrary(const char* library, const char* function);

template <class Signature>
class LateFunction;

/// A C function whose library is loaded by the first call. Safe to call from several threads.
template <class Result, class... Arguments>
class LateFunction<Result(Arguments...)> {
public:
    constexpr LateFunction(const char* library, const char* name) noexcept : library_(library), name_(name) {}

    Result operator()(Arguments... arguments) const
    {
        if (!address_)
            address_ = addressInLibrary(library_, name_);
        return reinterpret_cast<Result (*)(Arguments...)>(address_.load())(arguments...);
    }

private:
    const char* library_;
    const char* name_;
    mutable std::atomic<void*> address_ = nullptr;
};

/// The deleter of a `std::unique_ptr` that calls `destroy`.
template <auto& destroy>
struct DestroyedBy {
    void operator()(auto* object) const { destroy(object); }
};

} // namespace nearside

/// Declares a `LateFunction` with the name and the type that the library's own header gives.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define NEARSIDE_LATE(library, name) inline const LateFunction<decltype(::name)> name(library, #name)
