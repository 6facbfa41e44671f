#pragma once

#include "core/scene/Shape.h"
#include "core/web/CssRule.h"

#include <QHash>

#include <deque>
#include <functional>
#include <memory>

namespace stonecell {

class KnownStacks;

/// Where a sheet will stand.
enum class CssUse {
    OwnPage,  ///< It has the page to itself, and is as short as can be.
    Fragment, ///< The drawings must withstand whatever rules the page has.
    Shared,   ///< The same, and its names come from what they stand for, so that the sheets of many pages can merge.
};

/// Finished CSS. A rule wins by its specificity and not by its place, so the rules of any pages can be mixed.
struct Css
{
    QString scopeClasses; ///< for each figure
    QString fixedRules;
    QStringList drawingRules;
    QString ownRules;
    bool isShielded = false;

    QString text() const;
};

/// Collects the generated CSS of any number of boards, each distinct look once.
class CssSheet
{
public:
    explicit CssSheet(CssUse use) : m_use(use) {}

    /// The class with the rules that the function gives for its name: a new one named after the hint, unless there is
    /// one already.
    QString classFor(const QString &hint, const std::function<CssRules(const QString &)> &rulesFor);
    /// The same for one rule of a span within the drawing, or of its pseudo-element.
    QString spanClassFor(const QString &hint, const CssDeclarations &declarations, const QString &pseudoElement = {});
    /// The spans that it selects have text, and `--b` is the height of its baseline. That uses up their ::after.
    void addTextSpans(const QString &selector);

    /// What was made of a shape for one of its uses, or else null, to be filled in. The figures of a page share nearly
    /// all their shapes, and spelling them out is the slowest part of writing it.
    QString &madeOf(const Shape &shape, int use, QSize glyphSize);

    /// What was made of the cells of the last board, which the next may be like.
    std::shared_ptr<KnownStacks> &knownStacks() { return m_knownStacks; }

    /// A reference to a custom property of the board with this value, for values that many rules repeat. Browsers that
    /// have round() take the second value, if there is one.
    QString variableFor(const QString &value, const QString &roundedValue = {});

    /// Adds rules that define no class, unless the sheet has them already. The page around may override them.
    void addRules(const CssRules &rules);
    /// The same for what lies within a drawing, which it may not.
    void addDrawingRules(const CssRules &rules);
    /// The same for a font face or a custom property, which belong to no scope.
    void addGlobalRule(const CssRule &rule);

    /// Whether the sheet has a whole page to itself.
    bool isAlone() const { return m_use == CssUse::OwnPage; }

    /// The scope is a fingerprint of the rules, so two fragments share one only if they agree. A whole page needs none.
    Css finish() const;

private:
    struct Made
    {
        int use = 0;
        QSize glyphSize;
        Shape shape;
        QString text;
    };

    QList<CssRules> derivedRules() const;
    QString ownText(const QString &scope) const;

    CssUse m_use;
    QHash<QString, QString> m_classByRules;
    QHash<QString, int> m_usesOfHint;
    QList<CssRules> m_classRules;
    QList<std::pair<CssRules, bool>> m_ownRules; ///< each with whether it is shielded
    CssRules m_globalRules;
    QStringList m_textSpans;
    CssDeclarations m_variables;
    CssDeclarations m_roundedVariables;
    std::deque<Made> m_made;
    std::shared_ptr<KnownStacks> m_knownStacks;
};

} // namespace stonecell
