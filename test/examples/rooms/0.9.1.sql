CREATE TABLE public.memoria_games (
    id text NOT NULL,
    game text NOT NULL,
    openings integer DEFAULT 0 NOT NULL,
    writes integer DEFAULT 0 NOT NULL
);
INSERT INTO public.memoria_games VALUES ('Ana''s game', '{"version":1,"rules":{"players":2,"turnsPerPlayer":5,"rows":4,"columns":3,"deck":["ca","ck","cq","cj","oa","ok","oq","oj","pa","pk","pq","pj","ea","ek","eq","ej"],"points":{"pair":50,"suit":30,"rank":20},"extraTurnOnMatch":false},"board":["ek","eq","oa","pk","eq","pk","oj","oa","ek","oj","cj","cj"],"phase":"second","player":1,"revealed":[4],"matched":[],"scores":[30,0],"turns":[{"player":0,"positions":[0,1],"kind":"suit","points":30}]}', 969605208, 1);
ALTER TABLE ONLY public.memoria_games
    ADD CONSTRAINT memoria_games_pkey PRIMARY KEY (id);
ALTER TABLE public.memoria_games ENABLE ROW LEVEL SECURITY;
