#include "core/web/SpanPacker.h"

#include "core/base/Strings.h"
#include "core/web/CssShapes.h"
#include "core/web/CssSheet.h"

namespace stonecell {
namespace {

using Layer = Span::Layer;

/// The lowest that it can take.
Layer layerOf(const Shape &shape)
{
    if (std::holds_alternative<LineShape>(shape) || std::holds_alternative<LatticeShape>(shape))
        return Layer::Background;
    return std::holds_alternative<TextShape>(shape) ? Layer::After : Layer::Before;
}

const BoxShape *loneBox(const QList<Shape> &shapes)
{
    const auto *box = shapes.size() == 1 ? std::get_if<BoxShape>(&shapes.first()) : nullptr;
    return box && box->box.topLeft().isNull() ? box : nullptr;
}

/// It is clear once --brief is no longer positive.
QString briefColor(Color color)
{
    const QString alpha = color.alpha == 255 ? u"var(--brief)"_s : u"calc(var(--brief)*%1)"_s.arg(color.alpha / 255.0);
    return u"rgb(%1 %2 %3/%4)"_s.arg(color.red).arg(color.green).arg(color.blue).arg(alpha);
}

CssDeclarations backgroundOf(const QStringList &layers)
{
    return {{u"background"_s, layers.isEmpty() ? u"none"_s : layers.join(u',')}};
}

} // namespace

bool isChanging(const Scene &scene)
{
    return !scene.placements.isEmpty() && scene.placements.last().frames != Frames();
}

void SpanPacker::pack(Spans &spans, const Glyph &glyph, qsizetype placement, bool isBrief)
{
    // Off the grid, a lone box can be the span itself. That is shorter, and contrast checkers see what text lies on.
    const BoxShape *lone = m_scene.extent ? loneBox(glyph.shapes) : nullptr;
    if (const BoxShape *dark = m_scene.dark ? loneBox(glyph.darkShapes) : lone; lone && dark) {
        const CssDeclarations light = cssWholeSpan(*lone, m_sheet);
        spans.back().classes.append(classFor(glyph.name, light, cssWholeSpan(*dark, m_sheet)));
        return;
    }

    auto light = glyph.shapes.begin();
    auto dark = glyph.darkShapes.begin();
    while (light != glyph.shapes.end() || dark != glyph.darkShapes.end()) {
        const Layer ofLight = light == glyph.shapes.end() ? Layer::Full : layerOf(*light);
        const Layer ofDark = dark == glyph.darkShapes.end() ? Layer::Full : layerOf(*dark);
        pack(spans, glyph, {ofLight <= ofDark ? &*light++ : nullptr, ofDark <= ofLight ? &*dark++ : nullptr}, placement,
             isBrief);
    }
}

void SpanPacker::pack(Spans &spans, const Glyph &glyph, Pair pair, qsizetype placement, bool isBrief)
{
    const Shape &either = pair.light ? *pair.light : *pair.dark;
    const Layer lowest = layerOf(either);
    Span &span = spans.back().free <= (lowest == Layer::Background ? lowest : Layer::After) ? spans.back()
                                                                                            : spans.emplace_back();
    if (lowest == Layer::Background) {
        addBackground(span.backgrounds.light, pair.light);
        addBackground(span.backgrounds.dark, pair.dark);
        return;
    }

    const bool isText = lowest == Layer::After;
    const Layer layer = std::max(span.free, lowest);
    QString ofItsOwn;
    QString &name =
        m_scene.dark || m_isForGuests || isBrief ? ofItsOwn : m_sheet.madeOf(either, int(layer), glyph.size);
    if (name.isNull()) {
        const CssDeclarations missing = isText ? CssDeclarations{{u"color"_s, u"#0000"_s}} : CssDeclarations();
        const CssDeclarations light = pair.light ? declarationsOf(*pair.light, glyph.size, isBrief) : missing;
        const CssDeclarations dark = pair.dark ? declarationsOf(*pair.dark, glyph.size, isBrief) : missing;
        const QString pseudoElement = layer == Layer::Before ? u"::before"_s : u"::after"_s;
        if (m_isForGuests)
            span.guestRules += bySchemes({isText ? QString() : pseudoElement}, light, m_scene.dark ? dark : light);
        name = m_isForGuests ? glyph.name : classFor(glyph.name, light, dark, isText ? QString() : pseudoElement);
        if (isText && !m_isForGuests)
            m_sheet.addTextSpans(u'.' + name);
    }
    span.classes.append(name);
    span.free = layer == Layer::Before ? Layer::After : Layer::Full;
    if (isText)
        span.textFrom = placement;
}

void SpanPacker::addBackground(QStringList &layers, const Shape *shape)
{
    if (!shape)
        return;
    QString &made = m_sheet.madeOf(*shape, int(Layer::Background), {});
    if (made.isNull()) {
        const auto *line = std::get_if<LineShape>(shape);
        made = line ? cssLayers(*line, m_sheet) : cssLayers(std::get<LatticeShape>(*shape), m_sheet);
    }
    layers.prepend(made);
}

CssDeclarations SpanPacker::declarationsOf(const Shape &shape, QSize glyphSize, bool isBrief)
{
    if (const auto *box = std::get_if<BoxShape>(&shape))
        return cssPseudoElement(*box, m_sheet);
    if (const auto *polygon = std::get_if<PolygonShape>(&shape))
        return cssPseudoElement(*polygon, glyphSize);
    const auto &text = std::get<TextShape>(shape);
    CssDeclarations declarations =
        m_scene.extent || m_isForGuests ? cssTextSpan(text, m_sheet) : cssLegibleTextSpan(text, m_sheet);
    if (isBrief)
        std::ranges::find(declarations, u"color"_s, &CssDeclaration::property)->value = briefColor(text.color);
    return declarations;
}

QString SpanPacker::classOf(const Backgrounds &backgrounds)
{
    return classFor(backgrounds == Backgrounds() ? u"bare"_s : u"lines"_s, backgroundOf(backgrounds.light),
                    backgroundOf(backgrounds.dark));
}

QString SpanPacker::classOfGuest(const Span &span)
{
    const QString name = m_sheet.classFor(span.classes.value(0, u"lines"_s).left(1), [&](const QString &own) {
        CssRules rules = span.backgrounds == Backgrounds() ? span.guestRules
                                                           : span.guestRules + rulesOf({QString()}, span.backgrounds);
        for (CssRule &rule : rules)
            rule.selector = inScope(u" b.%1>i"_s.arg(own) + rule.selector.first());
        return rules;
    });
    if (span.textFrom >= 0)
        m_sheet.addTextSpans(u".%1>i"_s.arg(name));
    return name;
}

CssRules SpanPacker::rulesOf(const QStringList &selector, const Backgrounds &backgrounds) const
{
    const CssDeclarations light = backgroundOf(backgrounds.light);
    return m_scene.dark ? bySchemes(selector, light, backgroundOf(backgrounds.dark)) : CssRules{{selector, light}};
}

QString SpanPacker::classFor(const QString &hint, const CssDeclarations &light, const CssDeclarations &dark,
                             const QString &pseudoElement)
{
    if (!m_scene.dark)
        return m_sheet.spanClassFor(hint, light, pseudoElement);
    return m_sheet.classFor(
        hint, [&](const QString &name) { return bySchemes(inScope(u" span."_s + name + pseudoElement), light, dark); });
}

} // namespace stonecell
