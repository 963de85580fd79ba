#include "core/tex/font.h"

#include "core/base/error.h"
#include "core/tex/characters.h"

#include <fontconfig/fontconfig.h>
#include <hb-ot.h>

#include <array>
#include <map>

namespace nearside::tex {
namespace {

template <class Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

hb_font_t* loadFont(const char* postScriptName)
{
    const Owned<FcPattern> wanted(FcPatternBuild(nullptr, FC_POSTSCRIPT_NAME, FcTypeString, postScriptName,
                                                 FC_FONTFORMAT, FcTypeString, "CFF", nullptr),
                                  FcPatternDestroy);
    const Owned<FcObjectSet> fields(FcObjectSetBuild(FC_FILE, nullptr), FcObjectSetDestroy);
    const Owned<FcFontSet> found(FcFontList(nullptr, wanted.get(), fields.get()), FcFontSetDestroy);
    FcChar8* file = nullptr;
    if (!found || found->nfont == 0 || FcPatternGetString(found->fonts[0], FC_FILE, 0, &file) != FcResultMatch)
        throw Error("formulas need the Latin Modern fonts: install fonts-lmodern");
    const Owned<hb_blob_t> bytes(hb_blob_create_from_file(reinterpret_cast<const char*>(file)), hb_blob_destroy);
    const Owned<hb_face_t> face(hb_face_create(bytes.get(), 0), hb_face_destroy);
    return hb_font_create(face.get());
}

/// HarfBuzz has y up.
Point flipped(float x, float y)
{
    return {x, 0 - y};
}

Path outlineOf(hb_font_t* font, std::uint32_t index)
{
    const Owned<hb_draw_funcs_t> pen(hb_draw_funcs_create(), hb_draw_funcs_destroy);
    using Pen = hb_draw_funcs_t*;
    using State = hb_draw_state_t*;
    const auto move = [](Pen, void* path, State, float x, float y, void*) {
        static_cast<Path*>(path)->moveTo(flipped(x, y));
    };
    const auto line = [](Pen, void* path, State, float x, float y, void*) {
        static_cast<Path*>(path)->lineTo(flipped(x, y));
    };
    const auto curve = [](Pen, void* path, State, float x1, float y1, float x2, float y2, float x, float y, void*) {
        static_cast<Path*>(path)->cubicTo(flipped(x1, y1), flipped(x2, y2), flipped(x, y));
    };
    const auto close = [](Pen, void* path, State, void*) { static_cast<Path*>(path)->close(); };
    hb_draw_funcs_set_move_to_func(pen.get(), move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(pen.get(), line, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(pen.get(), curve, nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(pen.get(), close, nullptr, nullptr);
    Path outline;
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font, index, pen.get(), &outline);
#else
    hb_font_get_glyph_shape(font, index, pen.get(), &outline);
#endif
    return outline;
}

hb_direction_t directionOf(Axis axis)
{
    return axis == Axis::Across ? HB_DIRECTION_LTR : HB_DIRECTION_BTT;
}

} // namespace

Font::Font(const char* postScriptName) : font_(loadFont(postScriptName)) {}

Font& Font::mathematics()
{
    static Font& font = *new Font("LatinModernMath-Regular");
    return font;
}

Font& Font::text(Face face, Level level)
{
    constexpr auto namesByFace = std::to_array<std::array<const char*, 3>>({
        {"LMRoman10-Regular", "LMRoman7-Regular", "LMRoman5-Regular"},
        {"LMRoman10-Bold", "LMRoman7-Bold", "LMRoman5-Bold"},
        {"LMRoman10-Italic", "LMRoman7-Italic", "LMRoman7-Italic"},
        {"LMRoman10-BoldItalic", "LMRoman10-BoldItalic", "LMRoman10-BoldItalic"},
        {"LMSans10-Regular", "LMSans8-Regular", "LMSans8-Regular"},
        {"LMMono10-Regular", "LMMono8-Regular", "LMMono8-Regular"},
    });
    static std::mutex mutex;
    static auto& fonts = *new std::map<std::string_view, Font>;
    const char* name = namesByFace[static_cast<std::size_t>(face)][sizeIndexOf(level)];
    const std::scoped_lock lock(mutex);
    return fonts.try_emplace(name, name).first->second;
}

const Glyph* Font::glyphOf(char32_t code, Level level)
{
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = byCodeAndLevel_.try_emplace(code * 3 + sizeIndexOf(level));
    if (!isNew)
        return entry->second;
    hb_codepoint_t index = 0;
    if (sizeIndexOf(level) > 0)
        entry->second = shape(utf8Of(code), level).front().glyph;
    else if (hb_font_get_nominal_glyph(font_, code, &index) != 0)
        entry->second = &glyphAt(index);
    return entry->second;
}

std::vector<ShapedGlyph> Font::shape(std::string_view text, Level level)
{
    const Owned<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(),
                         hb_ot_math_has_data(hb_font_get_face(font_)) != 0 ? HB_SCRIPT_MATH : HB_SCRIPT_LATIN);
    const hb_feature_t smallForms{HB_TAG('s', 's', 't', 'y'), sizeIndexOf(level), 0, ~0U};
    hb_shape(font_, buffer.get(), &smallForms, 1);
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    std::vector<ShapedGlyph> shaped;
    shaped.reserve(count);
    for (unsigned i = 0; i < count; ++i)
        shaped.push_back({infos[i].codepoint == 0 ? nullptr : &glyphAt(infos[i].codepoint),
                          infos[i].cluster,
                          {positions[i].x_offset / unitsPerEm, -positions[i].y_offset / unitsPerEm},
                          positions[i].x_advance / unitsPerEm});
    return shaped;
}

std::vector<const Glyph*> Font::sizesOf(const Glyph& glyph, Axis axis)
{
    std::array<hb_ot_math_glyph_variant_t, 16> variants{};
    unsigned count = variants.size();
    hb_ot_math_get_glyph_variants(font_, glyph.index, directionOf(axis), 0, &count, variants.data());
    std::vector<const Glyph*> sizes{&glyph};
    for (unsigned i = 1; i < count; ++i)
        sizes.push_back(&glyphAt(variants[i].glyph));
    return sizes;
}

std::vector<Part> Font::partsOf(const Glyph& glyph, Axis axis)
{
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): HarfBuzz has no name for "no flags".
    std::array<hb_ot_math_glyph_part_t, 8> found{};
    unsigned count = found.size();
    hb_ot_math_get_glyph_assembly(font_, glyph.index, directionOf(axis), 0, &count, found.data(), nullptr);
    std::vector<Part> parts;
    parts.reserve(count);
    for (unsigned i = 0; i < count; ++i)
        parts.push_back({&glyphAt(found[i].glyph), (found[i].flags & HB_OT_MATH_GLYPH_PART_FLAG_EXTENDER) != 0});
    return parts;
}

const Glyph& Font::glyphAt(std::uint32_t index)
{
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = glyphs_.try_emplace(index);
    Glyph& glyph = entry->second;
    if (isNew) {
        glyph = {.index = index,
                 .outline = outlineOf(font_, index),
                 .advance = hb_font_get_glyph_h_advance(font_, index) / unitsPerEm,
                 .italicCorrection = hb_ot_math_get_glyph_italics_correction(font_, index) / unitsPerEm,
                 .accentAt = hb_ot_math_get_glyph_top_accent_attachment(font_, index) / unitsPerEm};
        glyph.ink = Transform::scaling(1 / unitsPerEm, 1 / unitsPerEm)(glyph.outline.bounds());
    }
    return glyph;
}

} // namespace nearside::tex
