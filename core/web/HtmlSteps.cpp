// Each step is a radio button inside its label, so the arrow keys step and a screen reader speaks with no script. The
// radio buttons are the slivers of a progress bar. The four buttons are pseudo-elements of the labels that they choose:
// the first, the last, and the neighbours of the checked one.

#include "core/web/HtmlSteps.h"

#include "core/base/Strings.h"
#include "core/web/CssSheet.h"
#include "core/web/Markup.h"

namespace stonecell {
namespace {

// `^` stands for the group of steps.
constexpr QStringView frameOfSteps =
    u"^{max-width:32em;margin:.4em auto 0;padding:0;border:0;background:none;float:none;color:inherit}";
constexpr QStringView stepRules =
    u":where(^ *),:where(^ *)::before,:where(^ *)::after{all:revert}\n"
    u"^{display:grid;grid-template-rows:1.5em 2.75em minmax(3em,auto);direction:ltr;--button:min(3.6em,22vw)}\n"
    u"^>label{display:contents;cursor:pointer}\n"
    u"^ input{appearance:none;grid-row:1;width:100%;height:100%;margin:0;padding:.55em 0;border:0;border-radius:0;"
    u"font:inherit;background:#2f6fdf content-box;outline:0;cursor:pointer;forced-color-adjust:none}\n"
    u"^>:has(:checked)~label>input{background-color:#8885}\n"
    u"^:has(:focus-visible){outline:2px solid #2f6fdf;outline-offset:4px;border-radius:2px}\n"
    u"^ b,^ span{grid-area:3/1/4/-1;font-weight:600}\n"
    u"^ span{margin-top:2.2em;font-weight:400;text-align:start;white-space:pre-line;overflow-wrap:anywhere;"
    u"cursor:auto}\n"
    u"^ b{margin-top:.5em}\n"
    u"^>:not(:has(:checked))>:not(input){position:absolute;width:1px;height:1px;margin:0;overflow:hidden;"
    u"clip-path:inset(50%)}\n"
    u"^>::before,^>::after{grid-area:2/1/3/-1;justify-self:center;box-sizing:border-box;width:var(--button);"
    u"margin:0 0 0 calc(var(--at)*(var(--button) + .4em));border:1px solid #888;border-radius:.4em;"
    u"font:1em/2.65 sans-serif;user-select:none}\n"
    u"^>:hover::before,^>:hover::after{background:#8883}\n"
    u"^>:first-child::after{content:'|◀\ufe0e';--at:-3}\n"
    u"^>:is(:has(+* :checked),:first-child:has(:checked))::before{content:'◀\ufe0e';--at:-1}\n"
    u"^>:is(:has(:checked)+*,:last-child:has(:checked))::before{content:'▶\ufe0e';--at:1}\n"
    u"^>:last-child::after{content:'▶\ufe0e|';--at:3}\n"
    u"^>:has(:checked)::before,^>:has(:checked)::after{opacity:.35;background:none;cursor:default}\n"
    u"@media print{^,^:has(:focus-visible){grid-template-rows:0 0 auto;outline:0}^ input,^>::before,^>::after{display:none}}";

/// Sets --frame to the index of the checked step. Its two digits are found apart, which takes far fewer rules.
QString frameRules(qsizetype count)
{
    constexpr int base = 20;
    QString rules = u"${--frame:calc(var(--low,0) + var(--high,0))}"_s;
    const QString rule = u"$:has(label:nth-child(%1) :checked){--%2:%3}"_s;
    for (int low = 1; low < std::min<qsizetype>(base, count); ++low)
        rules += rule.arg(u"%1n+%2"_s.arg(base).arg(low + 1), u"low"_s).arg(low);
    for (int high = base; high < count; high += base)
        rules += rule.arg(u"n+%1"_s.arg(high + 1), u"high"_s).arg(high);
    return rules;
}

} // namespace

QString htmlSteps(const QList<Paragraph> &steps, const QString &identity, CssSheet &sheet)
{
    const QString group = u"$ .stonecell-steps"_s;
    sheet.addRules(frameOfSteps.toString().replace(u'^', group));
    sheet.addDrawingRules(stepRules.toString().replace(u'^', group));
    sheet.addRules(frameRules(steps.size()));
    const QString columns =
        sheet.classFor(u"steps"_s, u"$>.@{grid-template-columns:repeat(%1,minmax(0,1fr))}"_s.arg(steps.size()));

    QString everything = identity;
    for (const Paragraph &step : steps)
        everything += step.lead + step.text;
    const QString name = fingerprint(everything);

    QString html = u"<div class=\"stonecell-steps %1\" role=\"radiogroup\" aria-label=\"%2\">\n"_s.arg(
        columns, escapeHtml(Tr::tr("Moves")));
    for (const Paragraph &step : steps) {
        const QString words = step.text.isEmpty()
                                  ? QString()
                                  : u" <span%1>%2</span>"_s.arg(directionOf(step.text), escapeHtml(step.text));
        html += u"<label><input type=\"radio\" name=\"r%1\"%2><b>%3</b>%4</label>"_s.arg(
            name, &step == steps.constData() ? u" checked"_s : QString(), escapeHtml(step.lead), words);
    }
    return html + u"\n</div>\n"_s;
}

} // namespace stonecell
