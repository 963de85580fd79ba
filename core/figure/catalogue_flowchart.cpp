#include "core/figure/catalogue.h"

namespace nearside {
namespace {

/// Continues from the current point to `to` in a wave that swings `depth` to each side.
Path& waveTo(Path& path, Point to, double depth)
{
    constexpr double handle = 3.4641; // 2√3: such control points make a cubic swing by exactly 1.
    const Line chord{path.currentPoint(), to};
    const Vector swing{0, depth * handle};
    return path.cubicTo(chord.pointAt(1.0 / 3) - swing, chord.pointAt(2.0 / 3) + swing, to);
}

ShapeParts drawDocument(const ShapeSize& s)
{
    const double base = s.h - s.inset / 2;
    Path page = Path::through({{{0, 0}, {s.w, 0}, {s.w, base}}});
    return {waveTo(page, {0, base}, s.inset / 2).close()};
}

ShapeParts drawMultiDocument(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    const double step = i / 2;
    const double base = h - step;
    const Polyline front{{0, i}, {w - i, i}, {w - i, base}};
    const Polyline middle{{step, i}, {step, step}, {w - step, step}, {w - step, base - step}, {w - i, base - step}};
    const Polyline back{{i, step}, {i, 0}, {w, 0}, {w, base - i}, {w - step, base - i}};
    Path stack = Path::through({{front[0], middle[0], middle[1], back[0], back[1], back[2], back[3], back[4], middle[3],
                                 middle[4], front[2]}});
    return {waveTo(stack, {0, base}, step).close(),
            Path::through({{middle[0], front[1], middle[4]}}).append(Path::through({{back[0], middle[2], back[4]}}))};
}

ShapeParts drawPredefinedProcess(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {s.rectangle(), Path().moveTo({i, 0}).lineTo({i, h}).moveTo({w - i, 0}).lineTo({w - i, h})};
}

ShapeParts drawManualInput(const ShapeSize& s)
{
    return {s.polygon({{0, s.inset}, {s.w, 0}, {s.w, s.h}, {0, s.h}})};
}

ShapeParts drawManualOperation(const ShapeSize& s)
{
    return {s.polygon({{0, 0}, {s.w, 0}, {s.w - s.inset, s.h}, {s.inset, s.h}})};
}

ShapeParts drawDelay(const ShapeSize& s)
{
    return {Path().moveTo({0, 0}).arc({s.w - std::min(s.w, s.h), 0, s.w, s.h}, -90, 180).lineTo({0, s.h}).close()};
}

ShapeParts drawOffPage(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {s.polygon({{0, 0}, {w, 0}, {w, h - i}, {w / 2, h}, {0, h - i}})};
}

ShapeParts drawDisplay(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {Path::through({{{i, h}, {0, h / 2}, {i, 0}}}).arc({w - i * 1.5, 0, w, h}, -90, 180).close()};
}

ShapeParts drawStoredData(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {Path().arc({0, 0, 2 * i, h}, 90, 180).arc({w - i, 0, w + i, h}, 270, -180).close()};
}

ShapeParts drawInternalStorage(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {s.rectangle(), Path().moveTo({i, 0}).lineTo({i, h}).moveTo({0, i}).lineTo({w, i})};
}

ShapeParts drawCard(const ShapeSize& s)
{
    return {s.polygon({{s.inset, 0}, {s.w, 0}, {s.w, s.h}, {0, s.h}, {0, s.inset}})};
}

ShapeParts drawTape(const ShapeSize& s)
{
    const double depth = s.inset / 2;
    Path tape = Path().moveTo({0, depth});
    waveTo(tape, {s.w, depth}, -depth).lineTo({s.w, s.h - depth});
    return {waveTo(tape, {0, s.h - depth}, depth).close()};
}

ShapeParts drawSummingJunction(const ShapeSize& s)
{
    return {Path::ellipse(s.box()), s.stretched("M.1464 .1464 L.8536 .8536 M.8536 .1464 L.1464 .8536")};
}

ShapeParts drawOr(const ShapeSize& s)
{
    return {Path::ellipse(s.box()), s.stretched("M.5 0 L.5 1 M0 .5 L1 .5")};
}

ShapeParts drawCollate(const ShapeSize& s)
{
    return {s.stretched("M0 0 L1 0 L.5 .5 L1 1 L0 1 L.5 .5 Z")};
}

ShapeParts drawDoubleCircle(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {Path::ellipse(s.box()), Path::ellipse({i, i, w - i, h - i})};
}

/// The dot is filled, and the ring round it is not.
ShapeParts drawBullseye(const ShapeSize& s)
{
    const Path ring = Path::ellipse(s.box());
    return {Path::ellipse({s.w * 0.2, s.h * 0.2, s.w * 0.8, s.h * 0.8}), ring, ring};
}

} // namespace

std::vector<ShapeKind> flowchartShapes()
{
    // clang-format off
    return {
        {"terminator", "Terminator", "start end pill stadium", {120, 48},
         [](const ShapeSize& s) { return ShapeParts{Path::rectangle(s.box(), std::min(s.w, s.h) / 2)}; },
         {{0.04, 0, 0.96, 1}}},
        {"document", "Document", "page report", {120, 72}, drawDocument, {.insets = {0, 0, 0, -0.7}}, {14, {1e9, 0.6}}},
        {"multi-document", "Documents", "pages reports multiple", {120, 80}, drawMultiDocument,
         {.insets = {0, 1, -1, -0.7}}, {12, {0.5, 0.4}}},
        {"predefined-process", "Predefined process", "subroutine function call", {120, 60}, drawPredefinedProcess,
         {.insets = {1, 0, -1, 0}}, {12, {0.5, 1e9}}},
        {"manual-input", "Manual input", "keyboard", {120, 60}, drawManualInput,
         {.insets = {0, 0.6, 0, 0}}, {18, {1e9, 1}}},
        {"manual-operation", "Manual operation", "by hand", {120, 60}, drawManualOperation,
         {.insets = {0.5, 0, -0.5, 0}}, {20, {0.5, 1e9}}},
        {"delay", "Delay", "wait and gate", {100, 60}, drawDelay, {{0, 0, 0.94, 1}}},
        {"off-page", "Off-page", "connector reference link", {72, 64}, drawOffPage,
         {.insets = {0, 0, 0, -0.6}}, {22, {1e9, 1}}},
        {"display", "Display", "screen monitor", {120, 60}, drawDisplay,
         {.insets = {0.6, 0, -0.25, 0}}, {24, {0.5, 1e9}}},
        {"stored-data", "Stored data", "storage", {120, 60}, drawStoredData,
         {.insets = {0.4, 0, -1, 0}}, {14, {0.5, 1e9}}},
        {"internal-storage", "Internal storage", "memory", {100, 80}, drawInternalStorage,
         {.insets = {1, 1, 0, 0}}, {14, {1, 1}}},
        {"card", "Card", "punched", {120, 72}, drawCard, {}, {18, {1, 1}}},
        {"tape", "Tape", "paper flag", {120, 80}, drawTape, {.insets = {0, 0.8, 0, -0.8}}, {14, {1e9, 0.5}}},
        {"summing-junction", "Summing junction", "and multiply", {48, 48}, drawSummingJunction,
         {}, {}, ShapeRole::Captioned},
        {"or", "Or", "junction add", {48, 48}, drawOr, {}, {}, ShapeRole::Captioned},
        {"collate", "Collate", "hourglass", {60, 60}, drawCollate, {}, {}, ShapeRole::Captioned},
        {"double-circle", "Double circle", "accepting state stop", {80, 80}, drawDoubleCircle,
         {{0.07, 0.12, 0.93, 0.88}, {1, 1, -1, -1}}, {4, {0.4, 0.4}}},
        {"bullseye", "Final state", "bullseye end stop", {28, 28}, drawBullseye, {}, {}, ShapeRole::Captioned},
    };
    // clang-format on
}

} // namespace nearside
