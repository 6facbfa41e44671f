#include "core/web/HtmlSteps.h"

#include "core/base/Strings.h"
#include "core/web/CssSheet.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

/// Sets --frame to the index of the checked step. Its two digits are found apart, which takes far fewer rules.
CssRules frameRules(qsizetype count)
{
    constexpr int base = 20;
    CssRules rules{{inScope({}), {{u"--frame"_s, u"calc(var(--low,0) + var(--high,0))"_s}}}};
    const auto add = [&rules](const QString &children, const QString &digit, int value) {
        rules.append(
            {inScope(u":has(label:nth-child(%1) :checked)"_s.arg(children)), {{digit, QString::number(value)}}});
    };
    for (int low = 1; low < std::min<qsizetype>(base, count); ++low)
        add(u"%1n+%2"_s.arg(base).arg(low + 1), u"--low"_s, low);
    for (int high = base; high < count; high += base)
        add(u"n+%1"_s.arg(high + 1), u"--high"_s, high);
    return rules;
}

} // namespace

Html htmlSteps(const QList<Paragraph> &steps, const QString &identity, CssSheet &sheet)
{
    sheet.addRules(fixedCss(u"steps-frame"_s));
    sheet.addDrawingRules(fixedCss(u"steps"_s));
    sheet.addRules(frameRules(steps.size()));
    const QString columns = sheet.classFor(u"steps"_s, [&steps](const QString &name) {
        return CssRules{
            {inScope(u" ."_s + name), {{u"grid-template-columns"_s, u"repeat(%1,minmax(0,1fr))"_s.arg(steps.size())}}}};
    });

    QString everything = identity;
    for (const Paragraph &step : steps)
        everything += step.lead + step.text;
    const QString group = u'r' + fingerprint(everything);

    Html labels;
    for (const auto &[lead, text] : steps) {
        const Html::Attribute checked{u"checked", labels.isEmpty() ? u"yes"_s : QString(), Html::Attribute::Flag};
        Html label = Html::single(u"input", {{u"type", u"radio"_s}, {u"name", group}, checked})
                     + Html::element(u"b", {}, Html::text(lead));
        if (!text.isEmpty())
            label.add(Html::element(u"span", {Html::directionOf(text)}, Html::text(text)), u" "_s);
        labels += Html::element(u"label", {}, label);
    }
    const Html controls = Html::lines(
        u"div",
        {{u"class", u"stonecell-steps "_s + columns}, {u"role", u"radiogroup"_s}, {u"aria-label", Tr::tr("Moves")}},
        labels + Html::newline());
    // A disabled button keeps Return from sending the form, which would reload the page.
    const Html noSending = Html::line(u"button",
                                      {{u"type", u"submit"_s},
                                       {u"disabled", u"yes"_s, Html::Attribute::Flag},
                                       {u"hidden", u"yes"_s, Html::Attribute::Flag}},
                                      {});
    return Html::lines(u"form", {}, controls + noSending);
}

} // namespace stonecell
