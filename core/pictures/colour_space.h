#pragma once

#include <QColorSpace>

#include <string_view>

namespace nearside {

/// What a PNG's chunks say of its colours. Not valid if they say nothing, or nothing that can be read.
[[nodiscard]] QColorSpace colourSpaceOfPng(std::string_view png);

/// True also for none, and for the plain gamma of 2.2 that many programs write where they mean sRGB.
[[nodiscard]] bool looksLikeSrgb(const QColorSpace& colours);

} // namespace nearside
