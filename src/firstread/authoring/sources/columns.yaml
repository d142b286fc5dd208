# What teams call each column, or each label in prose. The longest name that a header holds decides its role, and of two
# as long the one higher up. A header that holds none is kept as guidance.

guidance:
  [guidance, note, notes, rationale, why, reason, reasons, background, context, commentary, tip, tips, talking points,
   explanation, purpose, why it matters, why we care, internal comment, internal comments, comments, last reviewed,
   last updated, their usual position, typical vendor position, typical position, what they ask for, what they say,
   pushback, objection, objections, market position, market standard, business owner, risk description, negotiation notes,
   how to argue, clause ref, clause reference, clause number, section ref, description, if not, action if not]
comment:
  [comment to counterparty, comment for counterparty, external comment, margin comment, what to tell them,
   comment to vendor, comment to supplier, comment to customer, redline comment, cover comment]
fallback_wording: [fallback wording, fallback language, fallback clause, fallback text, alternative wording, alternative language]
wording:
  [wording, language, drafting, text, model clause, sample clause, standard clause, template clause, approved clause,
   preferred clause, precedent, standard wording, standard language, preferred wording, preferred language, clause text,
   our clause, insert, paste, words to use, use this]
approver:
  [approver, approvers, approval, approvals, approves, approved by, approve, escalation, escalate, escalate to, sign off,
   signs off, signoff, authority, who decides, who to ask, who to call, decision maker, exception owner, who, refer to,
   decided by, decides, exceptions to, exceptions by, owner, contact, call, ping, who can waive, endorsed by, waiver by, authoriser, authorizer, signatory, ask whom, fallback approver, fallback approval, deviation approver]
walk_away:
  [walk away, walkaway, walk, red line, red lines, redline, deal breaker, deal breakers, dealbreaker, unacceptable,
   not acceptable, never, never accept, do not accept, reject, no go, hard stop, hard no, bottom line, red, no way, hard limit, deal killer, kill, veto, forbidden, banned, avoid, decline, never agree, never sign,
   not allowed, not permitted, out of bounds, off the table, blocker, red flag, red flags, walk if, push back on, intolerable, fail, no deal, too far, nope,
   do not agree, don't accept, we refuse, escalate if, escalate when, escalation trigger, out of policy, outside policy, non compliant,
   showstopper, show stopper, won't accept, will not accept, cannot accept, can't accept, prohibited, stop, refuse,
   cannot sign, can't sign, will not sign, won't sign, must not, must not accept, non starter, off limits, line in the sand, don't sign, do not sign, unacceptable position, not ok, last resort limit]
fallback:
  [fallback, fallbacks, fall back, compromise, alternative, alternatives, acceptable, concession, concessions, concede,
   can accept, can live with, live with, will accept, could accept, may accept, settle for, plan b, plan c, backup, back up, second position,
   position 2, position 3, tier 2, tier 3, amber, yellow, give, if pushed, if they push, middle ground, tolerable, ok, okay, silver, bronze,
   acceptable position, fallback position, alternative position, compromise position, second best, wiggle room, last resort, negotiable,
   floor, minimum, minimum acceptable, worst case, final position, final offer, second choice, next best, good enough, settle, tolerate, tolerance, flex,
   flexibility, room to move, leeway, latitude, trade, retreat, at a push, at a pinch, second offer, step down, permitted deviation, permitted variation, allowed, option 2, option b, orange, meh]
standard:
  [preferred, standard, position, ideal, opening, ask, we want, want, target, default, requirement, requirements, required,
   policy, starting point, first position, position 1, tier 1, green, gold, plan a, must have, baseline, rule, our line,
   best case, goal, we need, stance, expectation, aim, start with, what good looks like,
   first choice, best, prefer, preference, desired, wish, open with, lead with, first offer, option 1, option a, house position, must say,
   approach, our approach, what to do, our response, response, instruction, instructions, playbook, what to check, what to look for]
when: [applies when, applies if, applies to, only if, only when, when it applies, applicability, trigger, condition, when]
risk: [risk, priority, severity, importance, criticality, rating, risk level, risk rating, weight]
issue:
  [issue, clause, topic, subject, provision, term, item, point, heading, title, name, matter, what, check, deal point,
   clause name, clause type, contract term, risk area]
group: [category, area, section, group, theme, chapter]
number: [no, nr, num, number, ref, id, "#", reference, item no, rule id, rule no, s no, sl no]
