import DOMPurify from "dompurify";

// The common part of ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES in foundry-vtt-types, common/constants. It has no SVG.
const TAGS = `header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary
  details span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl
  dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset legend meter
  optgroup progress textarea output figure figcaption caption img`;
const ATTRIBUTES = `class id title style draggable tabindex dir hidden inert role lang popover autofocus href name target
  rel disabled type value span open height src width alt checked placeholder list max min readonly size step required for
  low high optimum reversed start label selected multiple colspan headers rowspan rows cols datetime abbr scope`;

export function cleanHTML(raw: string): string {
  if (!raw.includes("<")) return raw;
  return DOMPurify.sanitize(raw, {
    ALLOWED_TAGS: TAGS.split(/\s+/),
    ALLOWED_ATTR: ATTRIBUTES.split(/\s+/),
    // Foundry keeps fields with names such as "name" and "action".
    SANITIZE_DOM: false,
  });
}
