CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.bags (
    channel_id bigint NOT NULL,
    states json NOT NULL
);
CREATE TABLE public.changes (
    user_id bigint NOT NULL,
    number integer NOT NULL,
    change json NOT NULL
);
CREATE TABLE public.control_texts (
    key text NOT NULL,
    user_id bigint NOT NULL,
    text text NOT NULL,
    used date NOT NULL
);
CREATE TABLE public.deck_wants (
    user_id bigint NOT NULL,
    deck text NOT NULL,
    question json NOT NULL,
    number integer NOT NULL
);
CREATE TABLE public.decks (
    user_id bigint NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    rules text,
    groups text
);
CREATE TABLE public.leaderboard_members (
    guild_id bigint NOT NULL,
    user_id bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.players (
    user_id bigint NOT NULL,
    next_number integer NOT NULL,
    last_played integer,
    last_deck text,
    last_rules text,
    last_groups text
);
CREATE TABLE public.receipts (
    interaction_id bigint NOT NULL
);
CREATE TABLE public.runs (
    user_id bigint NOT NULL,
    number integer NOT NULL,
    format text NOT NULL,
    wins integer NOT NULL,
    losses integer,
    status text NOT NULL,
    hero text,
    date date,
    reward integer,
    games text NOT NULL,
    going text,
    key text NOT NULL,
    source text NOT NULL
);
CREATE TABLE public.seats (
    user_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    seat json NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.bags VALUES (100, '[null, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "auto_fail": 1}, "sealed": {}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}}}, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "auto_fail": 1}, "sealed": {}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}, "tablet": {"modifier": 0, "redraw": false, "fails": true, "passes": false}, "elder_sign": {"modifier": 0, "redraw": false, "fails": false, "passes": true}}}, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "auto_fail": 1, "bless": 2}, "sealed": {}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}, "tablet": {"modifier": 0, "redraw": false, "fails": true, "passes": false}, "elder_sign": {"modifier": 0, "redraw": false, "fails": false, "passes": true}}}, {"tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "bless": 2}, "sealed": {"auto_fail": 1}, "values": {"skull": {"modifier": -2, "redraw": false, "fails": false, "passes": false}, "cultist": {"modifier": -1, "redraw": true, "fails": false, "passes": false}, "tablet": {"modifier": 0, "redraw": false, "fails": true, "passes": false}, "elder_sign": {"modifier": 0, "redraw": false, "fails": false, "passes": true}}}]');
INSERT INTO public.leaderboard_members VALUES (1000, 10, 'Player 1');
INSERT INTO public.players VALUES (10, 5, 4, 'AAEBAQcEswH2ArQT6awCDVrYAfsBsAKRA/8D+wSSBfUFngnZCpYNgrACAAA=', NULL, NULL);
INSERT INTO public.receipts VALUES (1400000000001000012);
INSERT INTO public.receipts VALUES (1400000000001000013);
INSERT INTO public.receipts VALUES (1400000000001000014);
INSERT INTO public.receipts VALUES (1400000000001000015);
INSERT INTO public.receipts VALUES (1400000000001000017);
INSERT INTO public.receipts VALUES (1400000000001000018);
INSERT INTO public.receipts VALUES (1400000000001000019);
INSERT INTO public.receipts VALUES (1400000000001000020);
INSERT INTO public.receipts VALUES (1400000000001000021);
INSERT INTO public.receipts VALUES (1400000000001000022);
INSERT INTO public.receipts VALUES (1400000000001000023);
INSERT INTO public.runs VALUES (10, 1, 'classic', 7, 3, 'finished', 'Rogue', NULL, NULL, '', NULL, 'cb91fd45cab3', 'None classic Rogue 7-3');
INSERT INTO public.runs VALUES (10, 2, 'underground', 12, NULL, 'finished', 'Demon Hunter', '2026-01-02', 500, '', NULL, '2261696942fc', '');
INSERT INTO public.runs VALUES (10, 3, '9/3', 2, 1, 'retired', NULL, '2026-01-03', NULL, '', NULL, 'cf72bbd54aea', '');
INSERT INTO public.runs VALUES (10, 4, 'arena', 1, 1, 'open', 'Mage', '2026-12-25', NULL, 'W1 L', NULL, '1c8379fba1b2', '');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.bags
    ADD CONSTRAINT bags_pkey PRIMARY KEY (channel_id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (user_id, number);
ALTER TABLE ONLY public.control_texts
    ADD CONSTRAINT control_texts_pkey PRIMARY KEY (key, user_id);
ALTER TABLE ONLY public.deck_wants
    ADD CONSTRAINT deck_wants_pkey PRIMARY KEY (user_id, deck);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT decks_pkey PRIMARY KEY (user_id, key);
ALTER TABLE ONLY public.leaderboard_members
    ADD CONSTRAINT leaderboard_members_pkey PRIMARY KEY (guild_id, user_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (interaction_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (user_id, number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (user_id, channel_id);
CREATE INDEX ix_control_texts_user_id ON public.control_texts USING btree (user_id);
CREATE INDEX ix_leaderboard_members_user_id ON public.leaderboard_members USING btree (user_id);
CREATE INDEX ix_seats_channel_id ON public.seats USING btree (channel_id);
