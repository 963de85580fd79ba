#include "core/document/id.h"

#include "core/document/id_seed.h"

#include <random>

namespace nearside {
namespace {

thread_local std::mt19937_64 idSource(std::uint64_t{std::random_device{}()} << 32 | std::random_device{}());

} // namespace

Id randomId()
{
    return derivedId(idSource());
}

void seedRandomIds(std::uint64_t seed)
{
    idSource.seed(seed);
}

Id derivedId(std::uint64_t seed)
{
    // SplitMix64 scatters neighbouring seeds.
    std::uint64_t bits = seed + 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    bits ^= bits >> 31;

    constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuvwxyz";
    Id id(10, ' ');
    for (char& letter : id) {
        letter = alphabet[bits % alphabet.size()];
        bits /= alphabet.size();
    }
    return id;
}

} // namespace nearside
